package dev.tenon.internal.data.type;

import dev.tenon.internal.words.Words;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a column's values are. They travel as text whatever the type; a typed output turns them back.
 *
 * @param precision the digits of a decimal, else 0
 * @param scale a decimal's digits after the point, else 0
 * @param bits the width of an integer or a floating-point number, else 0
 * @param unit the finest step of a time or a timestamp
 * @param zone what a time or a timestamp counts from
 * @param members a struct's fields, a list's element, or a map's key and value; none if they are not known
 * @param storage how its file stored it, so that the same format can write it back exactly
 */
public record DataType(
        Base base,
        Variety variety,
        int precision,
        int scale,
        int bits,
        Unit unit,
        Zone zone,
        List<Column> members,
        Contents contents,
        @Nullable Storage storage)
        implements Serializable {
    public static final DataType TEXT = of(Base.TEXT);

    /** Of a column that holds only nulls, and so takes the type that other files give it. */
    public static final DataType NO_VALUES = TEXT.holding(Contents.ONLY_NULLS);

    public static final int MAX_PRECISION = 38;

    /** The types that every format understands. */
    public enum Base {
        TEXT,
        /** Whole numbers that fit a long. */
        INT,
        DECIMAL,
        DOUBLE,
        BOOLEAN,
        DATE,
        TIME,
        TIMESTAMP,
        NESTED,
        /** Each value's {@link dev.tenon.internal.data.row.Kind} says what it is. */
        MIXED
    }

    /** What sets a type apart from others of its base. */
    public enum Variety {
        PLAIN,
        /** Of integers. */
        UNSIGNED,
        /** Of text: bytes that need not be UTF-8. */
        BINARY,
        /** Of text. */
        UUID,
        /** Of nested values, which are any JSON if they are plain. */
        STRUCT,
        LIST,
        MAP,
        /** Of mixed values: all are numbers, but no one type holds them. */
        NUMBERS
    }

    /** A step of time. */
    public enum Unit {
        MILLIS,
        MICROS,
        NANOS;

        /** The digits that it gives a second. */
        public int digits() {
            return switch (this) {
                case MILLIS -> 3;
                case MICROS -> 6;
                case NANOS -> 9;
            };
        }
    }

    /** What a clock counts from. */
    public enum Zone {
        /** A wall clock in no known place. */
        LOCAL,
        /** An instant, spelled with {@code Z}. */
        UTC,
        /** Parquet's INT96: it is UTC, but is spelled without {@code Z} and may be compared with local times. */
        EITHER
    }

    /** What is known of the values beyond what the type allows. */
    public enum Contents {
        ANY,
        /** Exact numbers that all come back from a double, so that they can share a column with doubles. */
        FIT_DOUBLE,
        /** Timestamps made from text, which are in UTC and end in {@code Z} where that text had an offset. */
        ZONED_AS_READ,
        ONLY_NULLS
    }

    /** A format's own description of a column. Two that say the same are equal. */
    public interface Storage extends Serializable {}

    /** The usual type of a base: 64 bits, or local microseconds. */
    public static DataType of(Base base) {
        return of(base, Variety.PLAIN);
    }

    public static DataType of(Base base, Variety variety) {
        return sized(base, variety, 0, 0, base == Base.INT || base == Base.DOUBLE ? Long.SIZE : 0);
    }

    public static DataType decimal(int precision, int scale) {
        return sized(Base.DECIMAL, Variety.PLAIN, precision, scale, 0);
    }

    public static DataType integer(int bits) {
        return sized(Base.INT, Variety.PLAIN, 0, 0, bits);
    }

    /** One of 64 bits does not fit a long, and so is a decimal. */
    public static DataType unsigned(int bits) {
        return bits == Long.SIZE ? decimal(20, 0) : sized(Base.INT, Variety.UNSIGNED, 0, 0, bits);
    }

    public static DataType floating(int bits) {
        return sized(Base.DOUBLE, Variety.PLAIN, 0, 0, bits);
    }

    public static DataType timestamp(Unit unit, Zone zone) {
        return new DataType(Base.TIMESTAMP, Variety.PLAIN, 0, 0, 0, unit, zone, List.of(), Contents.ANY, null);
    }

    public static DataType time(Unit unit, Zone zone) {
        return new DataType(Base.TIME, Variety.PLAIN, 0, 0, 0, unit, zone, List.of(), Contents.ANY, null);
    }

    public static DataType nested(Variety variety, List<Column> members) {
        return new DataType(
                Base.NESTED, variety, 0, 0, 0, Unit.MICROS, Zone.LOCAL, List.copyOf(members), Contents.ANY, null);
    }

    private static DataType sized(Base base, Variety variety, int precision, int scale, int bits) {
        return new DataType(
                base, variety, precision, scale, bits, Unit.MICROS, Zone.LOCAL, List.of(), Contents.ANY, null);
    }

    public DataType holding(Contents known) {
        return new DataType(base, variety, precision, scale, bits, unit, zone, members, known, storage);
    }

    public DataType storedAs(@Nullable Storage form) {
        return new DataType(base, variety, precision, scale, bits, unit, zone, members, contents, form);
    }

    /** The type of a column that takes values from both. */
    public DataType union(DataType other) {
        return equals(other) ? this : Widening.union(this, other);
    }

    public boolean hasValues() {
        return contents != Contents.ONLY_NULLS;
    }

    public boolean isNumber() {
        return base == Base.INT || base == Base.DECIMAL || base == Base.DOUBLE || variety == Variety.NUMBERS;
    }

    /** The type of a struct's field or of a map's values; null if it is not known. */
    public @Nullable DataType member(String name) {
        if (variety == Variety.MAP) {
            return members.get(1).type();
        }
        for (Column member : members) {
            if (variety == Variety.STRUCT && member.name().equals(name)) {
                return member.type();
            }
        }
        return null;
    }

    /** As {@code --type} names it. */
    public String describe() {
        return Words.option(base) + (base == Base.DECIMAL ? "(" + precision + "," + scale + ")" : "");
    }

    // Written out, because the first use of a record's own equals takes tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DataType that
                && base == that.base
                && variety == that.variety
                && precision == that.precision
                && scale == that.scale
                && bits == that.bits
                && unit == that.unit
                && zone == that.zone
                && contents == that.contents
                && members.equals(that.members)
                && Objects.equals(storage, that.storage);
    }

    @Override
    public int hashCode() {
        return (base.hashCode() * 31 + precision) * 31 + scale;
    }
}

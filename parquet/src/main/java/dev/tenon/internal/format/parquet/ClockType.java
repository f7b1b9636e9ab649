package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;

/** Times and timestamps in ISO form. A fraction has no trailing zeros, so an instant reads alike in every unit. */
final class ClockType extends ValueType {
    static final int MILLIS = 3;
    static final int MICROS = 6;
    static final int NANOS = 9;

    /** Impala's timestamps are the nanoseconds of a day, and then its Julian number. */
    static final int INT96_BYTES = 12;

    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long SECONDS_PER_DAY = 86_400;
    private static final int MINUTES_LENGTH = "23:59".length();
    private static final int SECONDS_LENGTH = "23:59:59".length();

    /** What the ticks count from. */
    enum Zone {
        UTC,
        LOCAL,
        /** The first value that is parsed decides. */
        AS_FIRST_VALUE
    }

    private final boolean hasDate;
    private final int scale;
    private final long ticksPerDay;
    private final boolean zoneWasKnown;
    private final AtomicReference<Zone> zone;

    /** Counts ticks of which a second has ten to the power of {@code scale}. */
    ClockType(int width, Base base, int scale, Zone zone) {
        super(width, DataType.of(base), width == INT96_BYTES ? Order.NONE : Order.SIGNED);
        this.scale = scale;
        this.zone = new AtomicReference<>(zone);
        hasDate = base == Base.TIMESTAMP;
        zoneWasKnown = zone != Zone.AS_FIRST_VALUE;
        ticksPerDay = SECONDS_PER_DAY * Digits.powerOfTen(scale);
    }

    static SchemaElement inMicros(Base base, Zone zone) {
        boolean utc = zone == Zone.UTC;
        TimeUnit unit = TimeUnit.MICROS(new MicroSeconds());
        SchemaElement element = new SchemaElement("").setType(Type.INT64);
        return base == Base.TIMESTAMP
                ? element.setLogicalType(LogicalType.TIMESTAMP(new TimestampType(utc, unit)))
                        .setConverted_type(ConvertedType.TIMESTAMP_MICROS)
                : element.setLogicalType(LogicalType.TIME(new TimeType(utc, unit)))
                        .setConverted_type(ConvertedType.TIME_MICROS);
    }

    @Override
    SchemaElement settle(SchemaElement planned) {
        return zoneWasKnown ? planned : inMicros(columnType.base(), isUtc() ? Zone.UTC : Zone.LOCAL);
    }

    private boolean isUtc() {
        return zone.get() == Zone.UTC;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        long ticks = Plain.read(plain, from, Math.min(width, Long.BYTES));
        if (hasDate) {
            long days = Math.floorDiv(ticks, ticksPerDay);
            long firstDay = width == INT96_BYTES ? Bytes.getInt(plain, from + Long.BYTES) - JULIAN_DAY_OF_1970 : 0;
            DateType.appendDay(firstDay + days, out);
            ticks -= days * ticksPerDay;
        } else if (ticks < 0 || ticks > ticksPerDay) {
            throw new BadRowException("a time lies outside the day");
        }
        long seconds = ticks / Digits.powerOfTen(scale);
        if (hasDate) {
            Digits.appendPadded('T', seconds / 3600, 2, out);
        } else {
            out.append((byte) ('0' + seconds / 36_000));
            Digits.append(seconds / 3600 % 10, out);
        }
        Digits.appendPadded(':', seconds / 60 % 60, 2, out);
        Digits.appendPadded(':', seconds % 60, 2, out);
        Digits.appendFraction(ticks - seconds * Digits.powerOfTen(scale), scale, out);
        if (isUtc()) {
            out.append((byte) 'Z');
        }
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        boolean zoned = to > from && text[to - 1] == 'Z';
        if (zone.get() == Zone.AS_FIRST_VALUE) {
            zone.compareAndSet(Zone.AS_FIRST_VALUE, zoned ? Zone.UTC : Zone.LOCAL);
        }
        require(zoned == isUtc());
        int end = zoned ? to - 1 : to;
        if (!hasDate) {
            Plain.appendExact(parseTime(text, from, end), width, out);
            return;
        }
        int dateEnd = Math.min(end, from + "2024-01-31".length());
        while (dateEnd < end && text[dateEnd] != 'T') {
            dateEnd++;
        }
        long day = DateType.parseDay(text, from, dateEnd);
        long ticks = dateEnd == end ? 0 : parseTime(text, dateEnd + 1, end);
        if (width == INT96_BYTES) {
            Plain.append(ticks, Long.BYTES, out);
            Plain.appendExact(day + JULIAN_DAY_OF_1970, Integer.BYTES, out);
        } else {
            // Counting back from the next day keeps the earliest instants from overflowing on the way.
            int borrowed = day < 0 ? 1 : 0;
            long dayTicks = Math.multiplyExact(day + borrowed, ticksPerDay);
            Plain.append(Math.addExact(dayTicks, ticks - borrowed * ticksPerDay), width, out);
        }
    }

    private long parseTime(byte[] text, int from, int to) {
        int length = to - from;
        require(length == MINUTES_LENGTH || length >= SECONDS_LENGTH);
        long hours = Digits.parse(text, from, from + 2);
        require(hours != Digits.NONE);
        long seconds = hours * 3600 + sixtieths(text, from + 2) * 60;
        if (length > MINUTES_LENGTH) {
            seconds += sixtieths(text, from + MINUTES_LENGTH);
        }
        long ticks = seconds * Digits.powerOfTen(scale);
        if (length > SECONDS_LENGTH) {
            int places = length - SECONDS_LENGTH - 1;
            long fraction = Digits.parse(text, to - places, to);
            require(text[from + SECONDS_LENGTH] == '.' && fraction != Digits.NONE && places <= NANOS);
            long scaled = fraction * Digits.powerOfTen(scale);
            require(scaled % Digits.powerOfTen(places) == 0);
            ticks += scaled / Digits.powerOfTen(places);
        }
        require(ticks <= ticksPerDay);
        return ticks;
    }

    private static long sixtieths(byte[] text, int colon) {
        long value = Digits.parse(text, colon + 1, colon + 3);
        require(text[colon] == ':' && value != Digits.NONE && value < 60);
        return value;
    }
}

package dev.tenon.internal.format.survey;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;

/** Finds the type that holds every value of a column, with all its digits. */
public final class TypeSurvey implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int LONG_DIGITS = 18;

    /** A bit for each {@link Kind} that was added. */
    private int kinds;

    private final EnumSet<Base> temporals = EnumSet.noneOf(Base.class);

    /** A survey that has been sent from a task is only merged. */
    private final transient NumberShape shape = new NumberShape();

    private boolean allFitLong = true;
    private boolean allFitDouble = true;
    private boolean allFinite = true;
    private boolean anyWrittenAsDouble;
    private int maxWhole;
    private int maxScale;

    public void add(Value value) {
        switch (value.kind()) {
            case Kind.NUMBER -> addNumber(value);
            case Kind.TEMPORAL -> temporals.add(temporalBase(value.text()));
            default -> addKind(value.kind());
        }
    }

    /** Takes a value that is neither a number nor temporal. */
    public void addKind(int kind) {
        kinds |= 1 << kind;
    }

    /** Which of a date, a time and a timestamp a {@link Kind#TEMPORAL} value is. */
    public static Base temporalBase(String iso) {
        if (iso.indexOf('T') >= 0) {
            return Base.TIMESTAMP;
        }
        return iso.indexOf(':') >= 0 ? Base.TIME : Base.DATE;
    }

    public void addNumber(Value number) {
        addKind(Kind.NUMBER);
        if (number.length() > NumberShape.SAFE_DIGITS || !addIfPlain(number.bytes(), number.from(), number.length())) {
            addAnyNumber(number);
        }
    }

    /** Measures a short number by the word. Only letters have the bit 0x40, and only digits the bit 0x10. */
    private boolean addIfPlain(byte[] text, int from, int length) {
        long head = Bytes.getLong(text, from);
        long tail = Bytes.getLong(text, from + Long.BYTES);
        long inHead = Bytes.firstBytes(Math.min(length, Long.BYTES));
        long inTail = length > Long.BYTES ? Bytes.firstBytes(length - Long.BYTES) : 0;
        if ((((head & inHead) | (tail & inTail)) & 0x40 * Bytes.LOW_BITS) != 0) {
            return false;
        }
        int sign = (byte) head == '-' ? 1 : 0;
        // The first byte is a digit or the sign, so any other mark is the point.
        long headPoint = ~head & inHead & ((0x10 * Bytes.LOW_BITS) << Byte.SIZE);
        long tailPoint = ~tail & inTail & 0x10 * Bytes.LOW_BITS;
        int point = headPoint != 0
                ? Long.numberOfTrailingZeros(headPoint) >>> 3
                : Long.BYTES + (Long.numberOfTrailingZeros(tailPoint) >>> 3);
        maxWhole = Math.max(maxWhole, text[from + sign] == '0' ? 0 : Math.min(point, length) - sign);
        maxScale = Math.max(maxScale, length - point - 1);
        allFitLong &= point > length;
        return true;
    }

    private void addAnyNumber(Value number) {
        shape.measure(number);
        if (!shape.isFinite()) {
            allFinite = false;
            return;
        }
        maxWhole = Math.max(maxWhole, shape.whole());
        maxScale = Math.max(maxScale, shape.scale());
        anyWrittenAsDouble |= shape.hasExponent() || (shape.scale() > 0 && !shape.isShort());
        allFitDouble = allFitDouble && shape.fitsDouble(number);
        allFitLong = allFitLong && shape.scale() == 0 && !shape.hasExponent() && fitsLong(number);
    }

    private boolean fitsLong(Value number) {
        return shape.whole() <= LONG_DIGITS
                || (shape.whole() == LONG_DIGITS + 1 && new BigInteger(number.text()).bitLength() < Long.SIZE);
    }

    public void addAll(TypeSurvey other) {
        kinds |= other.kinds;
        temporals.addAll(other.temporals);
        allFitLong &= other.allFitLong;
        allFitDouble &= other.allFitDouble;
        allFinite &= other.allFinite;
        anyWrittenAsDouble |= other.anyWrittenAsDouble;
        maxWhole = Math.max(maxWhole, other.maxWhole);
        maxScale = Math.max(maxScale, other.maxScale);
    }

    /**
     * The type so far.
     *
     * @param storedAsDoubles whether the file's fractions are doubles, and not decimals, whatever they look like
     */
    public DataType type(boolean storedAsDoubles) {
        Set<Base> seen = EnumSet.copyOf(temporals);
        for (int kind = Kind.TEXT; kind <= Kind.NESTED; kind++) {
            if ((kinds >> kind & 1) != 0) {
                seen.add(baseOf(kind));
            }
        }
        DataType type = DataType.NO_VALUES;
        for (Base base : seen) {
            type = type.union(base == Base.DECIMAL ? numberType(storedAsDoubles) : DataType.of(base));
        }
        return type;
    }

    /** Every number is a decimal here. */
    private static Base baseOf(int kind) {
        return switch (kind) {
            case Kind.NUMBER -> Base.DECIMAL;
            case Kind.BOOLEAN -> Base.BOOLEAN;
            case Kind.NESTED -> Base.NESTED;
            default -> Base.TEXT;
        };
    }

    private DataType numberType(boolean storedAsDoubles) {
        DataType.Contents contents = allFitDouble ? DataType.Contents.FIT_DOUBLE : DataType.Contents.ANY;
        if (allFinite && allFitLong) {
            return DataType.of(Base.INT).holding(contents);
        }
        int precision = maxWhole + maxScale;
        boolean fitsDecimal = allFinite && precision <= DataType.MAX_PRECISION;
        if (allFitDouble && (storedAsDoubles || anyWrittenAsDouble || !fitsDecimal)) {
            return DataType.of(Base.DOUBLE);
        }
        // Rounded up, so that the files of one table mostly agree.
        int roomyPrecision = precision <= LONG_DIGITS ? LONG_DIGITS : DataType.MAX_PRECISION;
        return fitsDecimal
                ? DataType.decimal(roomyPrecision, maxScale).holding(contents)
                : DataType.of(Base.MIXED, DataType.Variety.NUMBERS);
    }
}

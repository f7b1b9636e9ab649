package dev.tenon.internal.format.survey;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;

/** Finds the type that holds every value of a column, with all its digits. */
public final class TypeSurvey {
    private static final int LONG_DIGITS = 18;

    /** Every number is noted here as a decimal. */
    private final Set<Base> seen = EnumSet.noneOf(Base.class);

    private final NumberShape shape = new NumberShape();
    private boolean allFitLong = true;
    private boolean allFitDouble = true;
    private boolean allFinite = true;
    private boolean anyWrittenAsDouble;
    private int maxWhole;
    private int maxScale;

    public void add(Value value) {
        switch (value.kind()) {
            case Kind.NULL -> {}
            case Kind.NUMBER -> addNumber(value);
            case Kind.BOOLEAN -> seen.add(Base.BOOLEAN);
            case Kind.NESTED -> seen.add(Base.NESTED);
            case Kind.TEMPORAL -> seen.add(temporalBase(value.text()));
            default -> seen.add(Base.TEXT);
        }
    }

    /** Which of a date, a time and a timestamp a {@link Kind#TEMPORAL} value is. */
    public static Base temporalBase(String iso) {
        if (iso.indexOf('T') >= 0) {
            return Base.TIMESTAMP;
        }
        return iso.indexOf(':') >= 0 ? Base.TIME : Base.DATE;
    }

    private void addNumber(Value number) {
        seen.add(Base.DECIMAL);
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
        seen.addAll(other.seen);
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
        DataType type = DataType.NO_VALUES;
        for (Base base : seen) {
            type = type.union(base == Base.DECIMAL ? numberType(storedAsDoubles) : DataType.of(base));
        }
        return type;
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

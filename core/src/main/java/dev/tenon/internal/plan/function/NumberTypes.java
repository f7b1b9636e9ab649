package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The types of computed numbers, by SQL's rules. */
final class NumberTypes {
    static final DataType INT = DataType.of(Base.INT);
    static final DataType DOUBLE = DataType.of(Base.DOUBLE);
    /** Exact numbers that each have their own scale, as those in text do. */
    static final DataType ANY_SCALE = DataType.of(Base.MIXED, DataType.Variety.NUMBERS);

    private static final int DOUBLE_DIGITS = 15;
    private static final int INT_DIGITS = 19;

    private NumberTypes() {}

    static DataType decimal(int wholeDigits, int scale) {
        return scale > DataType.MAX_PRECISION
                ? ANY_SCALE
                : DataType.decimal(Math.max(1, Math.min(DataType.MAX_PRECISION, wholeDigits + scale)), scale);
    }

    /** Without what the format that read it knows, such as a width that the result may not fit. */
    static DataType plain(DataType type) {
        return switch (type.base()) {
            case INT, DOUBLE -> DataType.of(type.base());
            default -> hasScale(type) ? decimal(wholeDigits(type), type.scale()) : ANY_SCALE;
        };
    }

    static DataType ofLiteral(BigDecimal number) {
        if (number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE) {
            return number.precision() <= DOUBLE_DIGITS ? INT.holding(DataType.Contents.FIT_DOUBLE) : INT;
        }
        return number.precision() > DataType.MAX_PRECISION
                ? ANY_SCALE
                : decimal(Math.max(0, number.precision() - number.scale()), number.scale());
    }

    static DataType ofResult(char symbol, DataType first, DataType second) {
        if (first.base() == Base.DOUBLE || second.base() == Base.DOUBLE) {
            return DOUBLE;
        }
        if (symbol == '/' || !hasScale(first) || !hasScale(second)) {
            return ANY_SCALE;
        }
        if (first.base() == Base.INT && second.base() == Base.INT) {
            return INT;
        }
        return symbol == '*'
                ? decimal(wholeDigits(first) + wholeDigits(second), first.scale() + second.scale())
                : decimal(
                        Math.max(wholeDigits(first), wholeDigits(second)) + 1, Math.max(first.scale(), second.scale()));
    }

    /** @param places null if they differ from row to row */
    static DataType ofRounded(DataType type, @Nullable Long places) {
        if (type.base() == Base.INT || type.base() == Base.DOUBLE) {
            return plain(type);
        }
        int scale = (int) Math.max(0, Math.min(Decimal.MAX_DIGITS, places == null ? Long.MAX_VALUE : places));
        if (hasScale(type)) {
            return decimal(wholeDigits(type) + 1, Math.min(scale, type.scale()));
        }
        // Many places would leave too little room before the point.
        return scale > INT_DIGITS ? ANY_SCALE : decimal(DataType.MAX_PRECISION, scale);
    }

    private static boolean hasScale(DataType type) {
        return type.base() == Base.INT || type.precision() > 0;
    }

    private static int wholeDigits(DataType type) {
        return type.base() == Base.INT ? INT_DIGITS : type.precision() - type.scale();
    }
}

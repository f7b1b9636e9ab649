package dev.tenon.internal.format;

import java.io.Serializable;

/**
 * What a column's values are. They travel as text whatever the type; a typed output turns them back.
 *
 * @param precision of a decimal, else 0
 * @param scale of a decimal, else 0
 * @param detail what the format that read the column needs to write it back exactly, in that format's own terms
 */
public record ColumnType(Base base, int precision, int scale, String detail) implements Serializable {
    public static final ColumnType TEXT = of(Base.TEXT);
    public static final int MAX_PRECISION = 38;

    private static final int UNSIGNED_LONG_DIGITS = 20;

    /** The types that every format understands. */
    public enum Base {
        TEXT,
        /** Whole numbers of up to 64 bits. */
        INT,
        DECIMAL,
        DOUBLE,
        BOOLEAN,
        DATE,
        TIME,
        TIMESTAMP,
        NESTED,
        /** Each value's {@link dev.tenon.internal.row.Kind} says what it is. */
        MIXED
    }

    public static ColumnType of(Base base) {
        return new ColumnType(base, 0, 0, "");
    }

    /** The type of a column that takes values from both. */
    public ColumnType union(ColumnType other) {
        if (base == other.base && precision == other.precision && scale == other.scale) {
            return detail.equals(other.detail) ? this : new ColumnType(base, precision, scale, "");
        }
        if (isExactNumber() && other.isExactNumber()) {
            int widestScale = Math.max(scale, other.scale);
            int digits = Math.max(wholeDigits(), other.wholeDigits()) + widestScale;
            return digits <= MAX_PRECISION ? new ColumnType(Base.DECIMAL, digits, widestScale, "") : of(Base.MIXED);
        }
        return of(Base.MIXED);
    }

    private boolean isExactNumber() {
        return base == Base.INT || base == Base.DECIMAL;
    }

    private int wholeDigits() {
        return base == Base.INT ? UNSIGNED_LONG_DIGITS : precision - scale;
    }
}

package dev.tenon.internal.data.type;

import java.io.Serializable;

/**
 * What a column's values are. They travel as text whatever the type; a typed output turns them back.
 *
 * @param precision of a decimal, else 0
 * @param scale of a decimal, else 0
 * @param detail what the format that read the column needs to write it back exactly, in that format's own terms, or
 *     what a survey learned of the values
 */
public record DataType(Base base, int precision, int scale, String detail) implements Serializable {
    public static final DataType TEXT = of(Base.TEXT);
    /** Of a column that holds only nulls, and so takes the type that other files give it. */
    public static final DataType NO_VALUES = new DataType(Base.TEXT, 0, 0, "no values");

    /** The detail of exact numbers that all come back from a double, so that they can share a column with doubles. */
    public static final String FITS_DOUBLE = "fits double";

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
        /** Each value's {@link dev.tenon.internal.data.row.Kind} says what it is. */
        MIXED
    }

    public static DataType of(Base base) {
        return new DataType(base, 0, 0, "");
    }

    /** The type of a column that takes values from both. */
    public DataType union(DataType other) {
        if (!hasValues() || !other.hasValues()) {
            return hasValues() ? this : other;
        }
        if (base == other.base && precision == other.precision && scale == other.scale) {
            return detail.equals(other.detail) ? this : new DataType(base, precision, scale, "");
        }
        boolean fitsDouble = fitsDouble() && other.fitsDouble();
        if (isExactNumber() && other.isExactNumber()) {
            int widestScale = Math.max(scale, other.scale);
            int digits = Math.max(wholeDigits(), other.wholeDigits()) + widestScale;
            if (digits <= MAX_PRECISION) {
                return new DataType(Base.DECIMAL, digits, widestScale, fitsDouble ? FITS_DOUBLE : "");
            }
        }
        return of(fitsDouble ? Base.DOUBLE : Base.MIXED);
    }

    public boolean hasValues() {
        return !detail.equals(NO_VALUES.detail);
    }

    private boolean fitsDouble() {
        return base == Base.DOUBLE || detail.equals(FITS_DOUBLE);
    }

    private boolean isExactNumber() {
        return base == Base.INT || base == Base.DECIMAL;
    }

    private int wholeDigits() {
        return base == Base.INT ? UNSIGNED_LONG_DIGITS : precision - scale;
    }
}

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
        return of(Base.MIXED);
    }
}

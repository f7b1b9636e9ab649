package dev.tenon;

import dev.tenon.internal.data.type.DataType;
import org.jspecify.annotations.Nullable;

/** A type for a column of a typed output. A value that it cannot hold exactly is an error. */
public final class ColumnType {
    /** A whole number of 64 bits. */
    public static final ColumnType INT = new ColumnType("int");

    /** A binary floating-point number of 64 bits. */
    public static final ColumnType DOUBLE = new ColumnType("double");

    /** A day. */
    public static final ColumnType DATE = new ColumnType("date");

    /** True or false. */
    public static final ColumnType BOOLEAN = new ColumnType("boolean");

    /** Text, even where the values look like something else. */
    public static final ColumnType TEXT = new ColumnType("text");

    private final String spelling;

    private ColumnType(String spelling) {
        this.spelling = spelling;
    }

    /** An exact number of up to 38 digits, {@code scale} of them after the point. */
    public static ColumnType decimal(int precision, int scale) {
        Arguments.require(
                precision >= 1 && precision <= DataType.MAX_PRECISION && scale >= 0 && scale <= precision,
                "a decimal has from 1 to 38 digits, and from none to all of them after the point");
        return new ColumnType("decimal(" + precision + "," + scale + ")");
    }

    /** The type as {@code --type} takes it. */
    @Override
    public String toString() {
        return spelling;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColumnType type && spelling.equals(type.spelling);
    }

    @Override
    public int hashCode() {
        return spelling.hashCode();
    }
}

package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A cell as text.
 *
 * @param kind a {@link Kind}, or {@link #FAULT}
 * @param format that of a cell that stores a number, or that is formatted as text
 */
record CellValue(int kind, String text, @Nullable NumberFormat format) {
    /** The cell cannot be read, and its text says why. That is an error only if its column is used. */
    static final int FAULT = -1;

    static final CellValue EMPTY = new CellValue(Kind.NULL, "");

    CellValue(int kind, String text) {
        this(kind, text, null);
    }

    /** Whether it is a number that is text for the sake of its leading zeros. */
    boolean isZeroPadded() {
        return kind == Kind.TEXT && format != null && format.zeros() != null;
    }

    String readableText() {
        return kind == FAULT ? "" : text;
    }

    boolean isFilled() {
        return !text.isBlank();
    }
}

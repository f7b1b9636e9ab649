package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.Kind;

/**
 * A cell as text.
 *
 * @param kind a {@link Kind}, or {@link #FAULT}
 */
record CellValue(int kind, String text) {
    /** The cell cannot be read, and its text says why. That is an error only if its column is used. */
    static final int FAULT = -1;

    static final CellValue EMPTY = new CellValue(Kind.NULL, "");

    String readableText() {
        return kind == FAULT ? "" : text;
    }

    boolean isFilled() {
        return !text.isBlank();
    }
}

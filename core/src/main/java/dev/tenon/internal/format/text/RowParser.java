package dev.tenon.internal.format.text;

import dev.tenon.internal.data.row.RowBuilder;

/** Reads one row of any spelling that its dialect allows, a byte at a time. */
interface RowParser {
    /** The row runs on past the bytes at hand. */
    int INCOMPLETE = -1;

    /**
     * Reads the row that starts at {@code from}.
     *
     * @param endsInput whether {@code to} is the end of the file
     * @return where its line end, or the end of the file, is; or {@link #INCOMPLETE}
     * @throws BadRowException if its quoting is malformed
     */
    int parse(byte[] bytes, int from, int to, boolean endsInput, RowBuilder into);
}

package dev.tenon.internal.format.header;

import java.util.List;

/**
 * A row near the top of a file or worksheet that is not empty.
 *
 * @param line its line or row number, from 1
 * @param cells its values; a null is empty
 */
public record SampleRow(long line, List<String> cells) {
    public int filledCells() {
        int filled = 0;
        for (String cell : cells) {
            filled += cell.isBlank() ? 0 : 1;
        }
        return filled;
    }
}

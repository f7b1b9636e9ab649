package dev.tenon.internal.format.header;

import java.util.List;

/**
 * Where a table's data starts, and what its columns are called.
 *
 * @param rowIndex the index of the header among the sample rows, or -1 if there is none
 * @param names one for each column; empty for a column that has none
 * @param named whether a header or {@code --names} gave the names
 */
public record Header(int rowIndex, List<String> names, boolean named) {}

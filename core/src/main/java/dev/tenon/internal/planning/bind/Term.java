package dev.tenon.internal.planning.bind;

import java.util.List;

/**
 * A column, or a merged key: the value of the leftmost of several tables that has the row.
 *
 * @param columns at most one from each table, in the order of the tables
 */
public record Term(List<ColumnId> columns) {
    public static Term of(ColumnId column) {
        return new Term(List.of(column));
    }

    public ColumnId first() {
        return columns.get(0);
    }
}

package dev.tenon.internal.planning.bind;

import org.jspecify.annotations.Nullable;

/** A column of a table. Both count from 0. */
public record ColumnId(int table, int column) {
    // Written out, because the first use of a record's own equals takes tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColumnId id && id.table == table && id.column == column;
    }

    @Override
    public int hashCode() {
        return table * 8_191 + column;
    }
}

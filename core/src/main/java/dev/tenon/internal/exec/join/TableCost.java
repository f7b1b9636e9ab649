package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.plan.JoinCondition;
import org.jspecify.annotations.Nullable;

/** What right rows take in memory. */
public final class TableCost {
    /** Short rows take about this much more room in a hash table than in their file. */
    private static final int GROWTH = 3;

    private TableCost() {}

    /** In a table, and in the index that the condition needs. */
    public static long of(Block rows, @Nullable JoinCondition condition) {
        long indexBytesPerRow = condition != null && condition.range() != null ? RangeIndex.BYTES_PER_ROW : 0;
        return Page.costOf(rows.length(), rows.rows()) + rows.rows() * indexBytesPerRow;
    }

    /** A guess, for a table that has not been read. */
    public static long ofText(long textBytes) {
        return textBytes * GROWTH;
    }
}

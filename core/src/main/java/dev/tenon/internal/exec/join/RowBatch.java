package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.table.BatchFinder;

/** A few {@link Row}s of one array, which are worked on together. */
public abstract class RowBatch {
    public static final int CAPACITY = BatchFinder.BATCH_ROWS;

    final int[] starts = new int[CAPACITY];
    byte[] bytes = new byte[0];
    int count;

    public final byte[] bytes() {
        return bytes;
    }

    public final int count() {
        return count;
    }

    /** Where a row starts in the bytes. */
    public final int start(int index) {
        return starts[index];
    }
}

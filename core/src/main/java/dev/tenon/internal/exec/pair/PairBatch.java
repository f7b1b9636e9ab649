package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.exec.table.HashTable;

/** Some pairs that are written together. Their left rows are in one block, and their right rows in one table. */
public final class PairBatch {
    /** Enough for the usual batch of left rows, which are then still in the cache. */
    public static final int CAPACITY = 2 * BatchFinder.BATCH_ROWS;

    public final HashTable table;

    /** Whether each line gets a row header with its left row's id, to be merged by. */
    public final boolean tagsLines;

    /** Where each left row starts in its block. */
    public final int[] lefts = new int[CAPACITY];

    /** The address of each right row, or {@link HashTable#NOT_FOUND}. */
    public final long[] rights = new long[CAPACITY];

    public Block block = new Block(0);
    public int count;

    public PairBatch(HashTable table, boolean tagsLines) {
        this.table = table;
        this.tagsLines = tagsLines;
    }

    public byte[] rightPage(int pair) {
        return table.page(rights[pair]);
    }

    /** Where it starts in its page, or {@link PairWriter#NO_ROW}. */
    public int rightRow(int pair) {
        return rights[pair] == HashTable.NOT_FOUND ? PairWriter.NO_ROW : HashTable.row(rights[pair]);
    }
}

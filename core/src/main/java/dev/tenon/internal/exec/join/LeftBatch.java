package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.table.HashTable;
import java.util.Arrays;

/** Some left rows that are joined together, and what became of each. Until a pair is written, only their keys are read. */
public final class LeftBatch extends RowBatch {

    /** The first right row with each row's key, or {@link HashTable#NOT_FOUND}. */
    final long[] heads = new long[CAPACITY];

    final long[] hashes = new long[CAPACITY];
    final long[] partners = new long[CAPACITY];
    final boolean[] cameFirst = new boolean[CAPACITY];
    Block block = new Block(0);

    /** Takes the next rows of a block, and returns where the one after them starts. */
    int fill(Block source, int from, KeyHasher hasher) {
        block = source;
        byte[] rows = block.bytes();
        int end = block.length();
        int taken = 0;
        int row = from;
        for (; taken < CAPACITY && row < end; row += Row.length(rows, row)) {
            // In one loop, so that the wait for each row's length is not idle.
            hashes[taken] = hasher.hashKey(rows, row);
            starts[taken++] = row;
        }
        bytes = rows;
        count = taken;
        Arrays.fill(cameFirst, false);
        return row;
    }

    /** In a semi or anti join, 1 for a row that has any. */
    public long partners(int index) {
        return partners[index];
    }

    /** Whether no other left row had matched its key, or under a condition one of its partners, before it. */
    public boolean cameFirst(int index) {
        return cameFirst[index];
    }
}

package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import java.util.Arrays;

/** Puts the rows of a block in the order of their ids without moving them: a stable radix sort of the bits that differ. */
public final class IdOrder {
    private static final int DIGIT_BITS = 8;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final int[] counts = new int[DIGIT_MASK + 2];
    private int[] rows = new int[0];
    private long[] ids = new long[0];
    private int[] spareRows = new int[0];
    private long[] spareIds = new long[0];

    /** Returns where each row starts, in order, until the next call. */
    public int[] of(Block block) {
        int count = block.rows();
        if (rows.length < count) {
            rows = new int[count + count / 4];
            ids = new long[rows.length];
            spareRows = new int[rows.length];
            spareIds = new long[rows.length];
        }
        long least = readIds(block.bytes(), count);
        long differing = 0;
        for (int index = 0; index < count; index++) {
            ids[index] -= least;
            differing |= ids[index];
        }
        while (differing != 0) {
            int shift = Long.numberOfTrailingZeros(differing);
            scatter(count, shift);
            differing &= ~((long) DIGIT_MASK << shift);
        }
        return rows;
    }

    private long readIds(byte[] bytes, int count) {
        long least = Long.MAX_VALUE;
        for (int index = 0, row = 0; index < count; index++, row += Row.length(bytes, row)) {
            rows[index] = row;
            ids[index] = Row.id(bytes, row);
            least = Math.min(least, ids[index]);
        }
        return least;
    }

    private void scatter(int count, int shift) {
        long[] fromIds = ids;
        int[] fromRows = rows;
        long[] toIds = spareIds;
        int[] toRows = spareRows;
        Arrays.fill(counts, 0);
        for (int index = 0; index < count; index++) {
            counts[((int) (fromIds[index] >>> shift) & DIGIT_MASK) + 1]++;
        }
        for (int digit = 1; digit <= DIGIT_MASK; digit++) {
            counts[digit] += counts[digit - 1];
        }
        for (int index = 0; index < count; index++) {
            int place = counts[(int) (fromIds[index] >>> shift) & DIGIT_MASK]++;
            toIds[place] = fromIds[index];
            toRows[place] = fromRows[index];
        }
        ids = toIds;
        rows = toRows;
        spareIds = fromIds;
        spareRows = fromRows;
    }
}

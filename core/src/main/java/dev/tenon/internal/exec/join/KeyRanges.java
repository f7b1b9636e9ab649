package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** Cuts the left rows, in their order, into ranges of about one size that share no key. */
final class KeyRanges implements KeySieve {
    /** A slot holds the rest of a key's hash over its range plus one, or is 0. */
    private static final long RANGE_MASK = (1 << 10) - 1;

    /** With more, a block of right rows would have too few for each. */
    static final int MOST_RANGES = 512;

    /** Most searches of a few keys find nothing, and more empty slots end them sooner. */
    private static final int SPARSE_SLOTS = 32 << 10;

    private final long[] slots;
    private final int[] rowCounts;

    private KeyRanges(int slotCount, int ranges) {
        slots = new long[slotCount];
        rowCounts = new int[ranges];
    }

    /** Null if the budget has no room for it, or if two ranges have the same key. */
    static @Nullable KeyRanges of(Spool left, int ranges, KeyHasher hasher, MemoryBudget budget, Workspace workspace) {
        long sparse = Math.min(Math.min(SPARSE_SLOTS, 8 * left.rows()), budget.availableBytes() / Long.BYTES);
        long slotCount = Math.max(2 * left.rows() + 1, sparse);
        if (slotCount > Integer.MAX_VALUE / 2 || !budget.tryReserve(slotCount * Long.BYTES)) {
            return null;
        }
        KeyRanges made = new KeyRanges((int) slotCount, ranges);
        if (made.addAll(left, hasher, workspace)) {
            return made;
        }
        budget.release(slotCount * Long.BYTES);
        return null;
    }

    private boolean addAll(Spool left, KeyHasher hasher, Workspace workspace) {
        RunMerger rows = left.open();
        long rangeBytes = left.sizeBytes() / rowCounts.length + 1;
        long doneBytes = 0;
        LeftBatch batch = new LeftBatch();
        Block block = new Block();
        int[] scratch = new int[LeftBatch.CAPACITY];
        while (rows.moveRows(LeftBatch.CAPACITY, workspace.sizing().chunkBytes(), block)) {
            batch.fill(block, 0, hasher);
            touch(batch.hashes, batch.count, scratch);
            for (int index = 0; index < batch.count; index++) {
                int range = (int) (doneBytes / rangeBytes);
                rowCounts[range]++;
                doneBytes += Row.length(batch.bytes, batch.starts[index]);
                if (!Row.hasBlankKey(batch.bytes, batch.starts[index]) && !add(batch.hashes[index], range)) {
                    return false;
                }
            }
            block.clear();
        }
        return true;
    }

    private boolean add(long hash, int range) {
        int slot = slotOf(hash);
        if (slots[slot] == 0) {
            slots[slot] = (hash & ~RANGE_MASK) | (range + 1);
        }
        return rangeIn(slot) == range;
    }

    @Override
    public void findRanges(long[] hashes, int count, int[] ranges) {
        touch(hashes, count, ranges);
        for (int index = 0; index < count; index++) {
            ranges[index] = rangeIn(slotOf(hashes[index]));
        }
    }

    /** In so short a loop the misses of the cache overlap. What it reads only has to go somewhere. */
    private void touch(long[] hashes, int count, int[] scratch) {
        for (int index = 0; index < count; index++) {
            scratch[index] = (int) slots[homeOf(hashes[index])];
        }
    }

    private int homeOf(long hash) {
        return (int) (((hash >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
    }

    /** The slot that has a hash, or the empty one where it would go. */
    private int slotOf(long hash) {
        int slot = homeOf(hash);
        while (slots[slot] != 0 && ((slots[slot] ^ hash) & ~RANGE_MASK) != 0) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }

    private int rangeIn(int slot) {
        return (int) (slots[slot] & RANGE_MASK) - 1;
    }

    int count() {
        return rowCounts.length;
    }

    /** How many left rows a range has. */
    int rowsIn(int range) {
        return rowCounts[range];
    }
}

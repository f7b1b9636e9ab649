package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Row;

/**
 * Looks up a batch of hashes for one worker. A miss of the cache takes as long as joining several rows, so the search
 * goes in stages, each a short loop without unpredictable branches, in which the misses of the whole batch overlap.
 */
public final class BatchFinder {
    /** Enough rows that many misses overlap, and few enough that they are still cached when they are used. */
    public static final int BATCH_ROWS = 128;

    /** A batch of longer chains would not stay in the cache. */
    private static final int TOUCHED_FOLLOWERS = 16;

    private final HashTable table;
    private final int touchedFollowers;
    private long[] hashes = {};
    private final long[] candidates = new long[BATCH_ROWS];
    private final long[] followers = new long[BATCH_ROWS];
    private final int[] positions = new int[BATCH_ROWS];
    /** The rows of the batch whose slot holds another key. */
    private final int[] searching = new int[BATCH_ROWS];

    @SuppressWarnings("UnusedVariable") // Keeps the reads that warm the cache from being optimised away.
    private int touched;

    /** Unless it {@code wantsChains}, it fetches ahead only the first two rows of each key. */
    public BatchFinder(HashTable table, boolean wantsChains) {
        this.touchedFollowers = wantsChains ? TOUCHED_FOLLOWERS : 1;
        this.table = table;
    }

    /** Finds for each of the first {@code count} hashes the first row with its tag, and brings it into the cache. */
    public void search(long[] wanted, int count) {
        hashes = wanted;
        readHomes(count);
        for (int left = keepSearching(count); left > 0; left = keepSearching(left)) {
            readNextSlots(left);
        }
        touched += table.touch(candidates, count);
        if (table.hasChains()) {
            touchFollowers(count);
        }
    }

    /** Each link of a chain is a miss that waits for the last, so the batch's chains are walked side by side. */
    private void touchFollowers(int count) {
        System.arraycopy(candidates, 0, followers, 0, count);
        int chains = count;
        for (int depth = 0; depth < touchedFollowers && chains > 0; depth++) {
            int longer = 0;
            for (int index = 0; index < chains; index++) {
                long next = table.next(followers[index]);
                followers[longer] = next;
                longer += Long.signum(next);
            }
            chains = longer;
            touched += table.touch(followers, chains);
        }
    }

    private void readHomes(int count) {
        for (int index = 0; index < count; index++) {
            positions[index] = HashTable.homeOf(hashes[index], table.shardOf(hashes[index]));
            searching[index] = index;
        }
        for (int index = 0; index < count; index++) {
            candidates[index] = table.shardOf(hashes[index])[positions[index]];
        }
    }

    private int keepSearching(int count) {
        int kept = 0;
        for (int place = 0; place < count; place++) {
            int index = searching[place];
            long otherTag = (candidates[index] ^ hashes[index]) >>> HashTable.ADDRESS_BITS;
            long occupied = candidates[index] & HashTable.ADDRESS_MASK;
            searching[kept] = index;
            // One more if neither is zero.
            kept += (int) ((-otherTag & -occupied) >>> 63);
        }
        return kept;
    }

    private void readNextSlots(int count) {
        for (int place = 0; place < count; place++) {
            int index = searching[place];
            long[] slots = table.shardOf(hashes[index]);
            int position = HashTable.after(positions[index], slots);
            positions[index] = position;
            candidates[index] = slots[position];
        }
    }

    /** After the search: the address of the first row with the key of a row of the batch, or {@link HashTable#NOT_FOUND}. */
    public long find(int index, byte[] bytes, int row) {
        long candidate = candidates[index] & HashTable.ADDRESS_MASK;
        if (candidate == HashTable.NOT_FOUND
                || Row.haveEqualKeys(bytes, row, table.page(candidate), HashTable.row(candidate))) {
            return candidate;
        }
        return table.findAmongEqualTags(hashes[index], bytes, row);
    }
}

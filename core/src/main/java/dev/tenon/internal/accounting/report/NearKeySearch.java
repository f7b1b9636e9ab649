package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Row;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks through right rows for keys that have the {@link LooseHash} of some left keys. Workers may share it. */
public final class NearKeySearch {
    /** Enough rows to show that a key has two spellings, and few enough that a frequent key costs nothing. */
    private static final int ROWS_PER_HASH = 8;

    private static final int MOST_FOUND = 2 * KeySample.CAPACITY;

    /** Open addressing. A hash of 0 is not looked for. */
    private final long[] wanted;

    /** A bit for each wanted hash, in about a word for each, so that few others pass. */
    private final long[] filter;

    /** Unguarded: a lost count only lets one more row in. */
    private final byte[] foundRows;

    private final Map<ByteBuffer, KeySample.Drawn> found = new HashMap<>();

    NearKeySearch(long[] hashes) {
        filter = new long[Integer.highestOneBit(2 * hashes.length | 1)];
        wanted = new long[2 * filter.length];
        foundRows = new byte[wanted.length];
        for (long hash : hashes) {
            filter[wordOf(hash)] |= 1L << hash;
            wanted[slotOf(hash)] = hash;
        }
    }

    public static NearKeySearch near(List<KeySample.Drawn> keys) {
        long[] hashes = new long[keys.size()];
        for (int index = 0; index < hashes.length; index++) {
            hashes[index] = LooseHash.of(keys.get(index).key());
        }
        return new NearKeySearch(hashes);
    }

    /** The slot that has a hash, or the empty one where it would go. */
    private int slotOf(long hash) {
        int slot = 2 * wordOf(hash);
        while (wanted[slot] != 0 && wanted[slot] != hash) {
            slot = (slot + 1) & (wanted.length - 1);
        }
        return slot;
    }

    private int wordOf(long hash) {
        return (int) (hash >>> Integer.SIZE) & (filter.length - 1);
    }

    public void offer(byte[] bytes, int row, boolean matched) {
        if (KeySample.takes(bytes, row)) {
            long hash = LooseHash.ofRow(bytes, row);
            if ((filter[wordOf(hash)] >>> hash & 1) != 0) {
                keepIfWanted(hash, bytes, row, matched);
            }
        }
    }

    private void keepIfWanted(long hash, byte[] bytes, int row, boolean matched) {
        int index = slotOf(hash);
        if (wanted[index] != 0 && foundRows[index] < ROWS_PER_HASH) {
            foundRows[index]++;
            keep(new KeySample.Drawn(Row.copyKey(bytes, row), matched));
        }
    }

    private synchronized void keep(KeySample.Drawn row) {
        if (found.size() < MOST_FOUND) {
            found.putIfAbsent(ByteBuffer.wrap(row.key()), row);
        }
    }

    public synchronized List<KeySample.Drawn> found() {
        return new ArrayList<>(found.values());
    }
}

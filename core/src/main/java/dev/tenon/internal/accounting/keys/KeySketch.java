package dev.tenon.internal.accounting.keys;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The keys of a whole table whose hashes start with enough zeros, and the rows of each. Two tables so choose the same
 * keys, in whatever order their rows come.
 */
final class KeySketch {
    private static final int MOST_KEYS = 1 << 14;
    private static final int SLOTS = 2 * MOST_KEYS;

    private long[] keys = new long[SLOTS];
    private long[] counts = new long[SLOTS];
    private int zeros;
    private int distinct;

    boolean wouldChoose(long hash) {
        return Long.numberOfLeadingZeros(hash) >= zeros;
    }

    void add(long hash, long rows) {
        if (!wouldChoose(hash)) {
            return;
        }
        int slot = slotOf(hash);
        distinct += keys[slot] == 0 ? 1 : 0;
        keys[slot] = hash;
        counts[slot] += rows;
        if (distinct > MOST_KEYS) {
            thinTo(zeros + 1);
        }
    }

    void addAll(KeySketch other) {
        if (other.zeros > zeros) {
            thinTo(other.zeros);
        }
        addAll(other.keys, other.counts);
    }

    private void addAll(long[] hashes, long[] rows) {
        for (int slot = 0; slot < SLOTS; slot++) {
            if (hashes[slot] != 0) {
                add(hashes[slot], rows[slot]);
            }
        }
    }

    private void thinTo(int moreZeros) {
        long[] oldKeys = keys;
        long[] oldCounts = counts;
        keys = new long[SLOTS];
        counts = new long[SLOTS];
        zeros = moreZeros;
        distinct = 0;
        addAll(oldKeys, oldCounts);
    }

    /** Where the key is, or would go. */
    private int slotOf(long hash) {
        int slot = (int) (hash >>> 2) & (SLOTS - 1);
        while (keys[slot] != 0 && keys[slot] != hash) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }

    /** A number for the key, or -1 if it is not here. */
    int find(long hash) {
        int slot = slotOf(hash);
        return keys[slot] == 0 ? -1 : slot;
    }

    long rowsOf(BitSet found) {
        return found.stream().mapToLong(slot -> counts[slot]).sum();
    }

    long rows() {
        return Arrays.stream(counts).sum();
    }

    int distinct() {
        return distinct;
    }
}

package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Notices unmatched keys that many rows have. A sample of distinct keys would pass over one of them as readily as
 * over any other. Each slot holds a vote among the keys whose ranks fall on it.
 */
public final class FrequentKeys implements Serializable {
    private static final long serialVersionUID = 1;

    /** A key is copied once it leads by this much, which keys that come and go never do. */
    public static final int LEAST_ROWS = 6;

    private final int[] ranks;
    private final long[] leads;
    private final byte[] @Nullable [] keys;

    /** It has no more slots than a sample of this capacity has keys. */
    FrequentKeys(int capacity) {
        ranks = new int[Integer.highestOneBit(capacity | 1)];
        leads = new long[ranks.length];
        keys = new byte[ranks.length][];
    }

    void offer(byte[] bytes, int row, int rank) {
        int slot = rank & (ranks.length - 1);
        if (ranks[slot] == rank) {
            if (++leads[slot] == LEAST_ROWS) {
                keys[slot] = Row.copyKey(bytes, row);
            }
        } else if (--leads[slot] < 0) {
            ranks[slot] = rank;
            leads[slot] = 1;
            if (keys[slot] != null) {
                keys[slot] = null;
            }
        }
    }

    void add(FrequentKeys other) {
        for (int slot = 0; slot < ranks.length; slot++) {
            boolean same = ranks[slot] == other.ranks[slot];
            if (other.leads[slot] > leads[slot]) {
                ranks[slot] = other.ranks[slot];
                keys[slot] = other.keys[slot];
                leads[slot] = other.leads[slot] + (same ? leads[slot] : 0);
            } else if (same) {
                leads[slot] += other.leads[slot];
            }
        }
    }

    /** The keys that have at least so many rows, as a sample that holds them all. Their counts may be too low. */
    public KeySample withAtLeast(long rows) {
        KeySample sample = new KeySample(KeySample.CAPACITY);
        for (int slot = 0; slot < ranks.length; slot++) {
            byte[] key = keys[slot];
            if (key != null && leads[slot] >= rows) {
                sample.addUnmatched(key, ranks[slot], leads[slot]);
            }
        }
        return sample;
    }
}

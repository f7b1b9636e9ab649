package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Distinct keys with their numbers of rows. It holds every key until it is full, and then only those whose
 * {@link LooseRank} is under a threshold that falls as more arrive.
 */
public final class KeySample implements Serializable {
    private static final long serialVersionUID = 1;

    /** A fault in 2,000 of a million keys then shows in the sample about twenty times. */
    static final int CAPACITY = 12_000;

    static final int LEAST_CAPACITY = 96;

    /** Counting a row in a larger sample misses the cache, so one that many rows come to is thinned to this size. */
    private static final int BUSY_CAPACITY = 1_500;

    private static final int BUSY_ROWS = 60_000;
    private static final long ALL_RANKS = 1L << 30;
    private static final KeyHasher HASHER = new KeyHasher(0);

    private final KeyTraits traits = new KeyTraits();
    private final int capacity;
    private long threshold;
    private int size;
    private int repeatedRows;

    /** Open addressing by the hash of the exact key, so that a key that is already here costs no allocation. */
    private @Nullable Sampled[] table = new Sampled[16];
    /** The keys' hashes and ranks by slot, so that searching and thinning follow no pointers. A hash is never 0. */
    private long[] hashes = new long[16];

    private int[] slotRanks = new int[16];

    /** One key of a sample. */
    public static final class Sampled implements Serializable {
        private static final long serialVersionUID = 1;

        private final byte[] key;
        private final int rank;
        private long rows;
        private long matchedRows;

        private Sampled(byte[] key, int rank) {
            this.key = key;
            this.rank = rank;
        }

        public List<String> parts() {
            return CompositeKey.parts(key);
        }

        public String text() {
            return CompositeKey.text(key);
        }

        /** Keys of different rank are hardly ever equal under any rule but that for dates. */
        public int rank() {
            return rank;
        }

        public long matchedRows() {
            return matchedRows;
        }

        public long unmatchedRows() {
            return rows - matchedRows;
        }
    }

    KeySample(int capacity) {
        this.capacity = capacity;
        this.threshold = capacity == 0 ? 0 : ALL_RANKS;
    }

    /** Spares it from taking in keys that it would drop again, when it is known how many will come. */
    public void expect(long distinctKeys) {
        long fitting = Long.highestOneBit(ALL_RANKS * capacity / Math.max(1, distinctKeys));
        if (fitting < threshold) {
            threshold = fitting;
            rebuild(table.length);
        }
    }

    boolean admits(int rank) {
        return rank < threshold;
    }

    /** Takes a row that it admits. */
    void keep(byte[] bytes, int row, int rank, boolean matched) {
        Sampled key = entryOf(bytes, row, rank);
        key.matchedRows += matched ? 1 : 0;
        if (++key.rows > 1 && ++repeatedRows == BUSY_ROWS) {
            repeatedRows = 0;
            // Not so far that it would miss a fault among the keys that are still to come.
            while (size > BUSY_CAPACITY && threshold > ALL_RANKS / 64) {
                thin();
            }
        }
    }

    /** Takes an unmatched row, for a sample that will be compared with another, and so gains little from ranks that the other lacks. */
    void keepToMeet(KeySample other, byte[] bytes, int row, int rank) {
        keep(bytes, row, rank, /* matched= */ false);
        if (size > BUSY_CAPACITY && threshold > other.threshold) {
            thin();
        }
    }

    void addUnmatched(byte[] key, int rank, long rows) {
        Block block = new Block();
        int row = Row.begin(block);
        block.append(key);
        Row.endKey(block, row);
        entryOf(block.bytes(), row, rank).rows = rows;
    }

    private static long hashOf(byte[] bytes, int row) {
        return HASHER.hashKey(bytes, row) | Long.MIN_VALUE;
    }

    private Sampled entryOf(byte[] bytes, int row, int rank) {
        long hash = hashOf(bytes, row);
        Sampled known = table[slotOf(hash)];
        if (known == null) {
            known = new Sampled(Row.copyKey(bytes, row), rank);
            traits.note(known.key);
            insert(known, hash);
        }
        return known;
    }

    private int slotOf(long hash) {
        int slot = (int) hash & (hashes.length - 1);
        while (hashes[slot] != 0 && hashes[slot] != hash) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }

    private void insert(Sampled key, long hash) {
        put(key, hash, key.rank);
        while (size > capacity) {
            thin();
        }
        if (size > table.length / 4 * 3) {
            rebuild(table.length * 2);
        }
    }

    private void put(@Nullable Sampled key, long hash, int rank) {
        int slot = slotOf(hash);
        table[slot] = key;
        hashes[slot] = hash;
        slotRanks[slot] = rank;
        size++;
    }

    private void thin() {
        threshold /= 2;
        rebuild(table.length);
    }

    private void rebuild(int slots) {
        @Nullable Sampled[] oldTable = table;
        long[] oldHashes = hashes;
        int[] oldRanks = slotRanks;
        table = new Sampled[slots];
        hashes = new long[slots];
        slotRanks = new int[slots];
        size = 0;
        for (int slot = 0; slot < oldHashes.length; slot++) {
            if (oldHashes[slot] != 0 && oldRanks[slot] < threshold) {
                put(oldTable[slot], oldHashes[slot], oldRanks[slot]);
            }
        }
    }

    /** Takes over the other's keys, so the other must not be used again. */
    void add(KeySample other) {
        traits.add(other.traits);
        if (size == 0 && threshold >= other.threshold) {
            table = other.table;
            hashes = other.hashes;
            slotRanks = other.slotRanks;
            size = other.size;
            threshold = other.threshold;
            return;
        }
        // Keys come in the order of their slots, and would pile up in a smaller table.
        if (other.threshold < threshold || other.table.length > table.length) {
            threshold = Math.min(threshold, other.threshold);
            rebuild(Math.max(table.length, other.table.length));
        }
        for (int slot = 0; slot < other.table.length; slot++) {
            addKey(other.table[slot], other.hashes[slot]);
        }
    }

    private void addKey(@Nullable Sampled key, long hash) {
        if (key != null && key.rank < threshold) {
            Sampled known = table[slotOf(hash)];
            if (known == null) {
                insert(key, hash);
            } else {
                known.matchedRows += key.matchedRows;
                known.rows += key.rows;
            }
        }
    }

    int capacity() {
        return capacity;
    }

    public int size() {
        return size;
    }

    public KeyTraits traits() {
        return traits;
    }

    /** Up to so many keys that never matched, sorted. */
    public List<String> someUnmatched(int count) {
        Set<String> keys = new TreeSet<>();
        for (int slot = 0; slot < table.length && keys.size() < count; slot++) {
            Sampled key = table[slot];
            if (key != null && key.matchedRows == 0) {
                keys.add(key.text());
            }
        }
        return List.copyOf(keys);
    }

    /** The share of all distinct keys that it holds, from 0 to 1. */
    public double rate() {
        return (double) threshold / ALL_RANKS;
    }

    /** A new list, in an order that has nothing to do with the input's. */
    public List<Sampled> keys() {
        List<Sampled> keys = new ArrayList<>();
        for (int slot = 0; slot < table.length; slot++) {
            if (table[slot] != null) {
                keys.add(table[slot]);
            }
        }
        return keys;
    }
}

package dev.tenon.internal.report;

import dev.tenon.internal.key.CompositeKey;
import dev.tenon.internal.row.KeyHasher;
import dev.tenon.internal.row.Row;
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

    private static final int LONGEST_KEY_BYTES = 128;
    private static final long ALL_RANKS = 1L << 31;
    private static final KeyHasher HASHER = new KeyHasher(0);

    private final int capacity;
    private long threshold;
    private int size;
    /** Which ASCII characters the keys have, and other facts by which most hints are ruled out at no cost. */
    private final boolean[] asciiSeen = new boolean[128];

    private boolean nonAscii;
    private boolean oddNumber;
    /** Open addressing by the hash of the exact key, so that a key that is already here costs no allocation. */
    private @Nullable Sampled[] table = new Sampled[16];

    /** One key of a sample. */
    public static final class Sampled implements Serializable {
        private static final long serialVersionUID = 1;

        private final byte[] key;
        private final long hash;
        private final int rank;
        private long matchedRows;
        private long unmatchedRows;

        private Sampled(byte[] key, long hash, int rank) {
            this.key = key;
            this.hash = hash;
            this.rank = rank;
        }

        public List<String> parts() {
            return CompositeKey.parts(key);
        }

        public String text() {
            return CompositeKey.text(key);
        }

        /** Keys of different rank are not equal under any rule but that for dates. */
        public int rank() {
            return rank;
        }

        public long matchedRows() {
            return matchedRows;
        }

        public long unmatchedRows() {
            return unmatchedRows;
        }
    }

    KeySample(int capacity) {
        this.capacity = capacity;
        this.threshold = capacity == 0 ? 0 : ALL_RANKS;
    }

    void offer(byte[] bytes, int row, boolean matched) {
        int start = Row.keyStart(row);
        int length = Row.keyLength(bytes, row);
        if (length <= LONGEST_KEY_BYTES) {
            int rank = LooseRank.of(bytes, start, start + length);
            if (rank < threshold) {
                keep(bytes, row, rank, matched);
            }
        }
    }

    private void keep(byte[] bytes, int row, int rank, boolean matched) {
        long hash = HASHER.hashKey(bytes, row);
        Sampled known = table[slotOf(hash)];
        if (known == null) {
            known = new Sampled(Row.copyKey(bytes, row), hash, rank);
            insert(known);
        }
        known.matchedRows += matched ? 1 : 0;
        known.unmatchedRows += matched ? 0 : 1;
    }

    private int slotOf(long hash) {
        int slot = (int) hash & (table.length - 1);
        for (Sampled held = table[slot]; held != null && held.hash != hash; held = table[slot]) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void noteCharacters(byte[] key) {
        int partStart = 0;
        boolean numeric = true;
        boolean odd = false;
        for (int at = 0; at <= key.length; at++) {
            byte character = at < key.length ? key[at] : CompositeKey.SEPARATOR;
            if (character == CompositeKey.SEPARATOR) {
                oddNumber |= numeric && odd;
                partStart = at + 1;
                numeric = true;
                odd = false;
            } else if (character < 0) {
                nonAscii = true;
                numeric = false;
            } else {
                asciiSeen[character] = true;
                boolean isMark = "+.,eE ".indexOf(character) >= 0;
                boolean isDigit = character >= '0' && character <= '9';
                numeric &= isMark || isDigit || (character == '-' && (at == partStart || odd));
                odd |= isMark
                        || (at > partStart && key[partStart] == '0')
                        || (at == partStart + 1 && character == '0' && key[partStart] == '-');
            }
        }
    }

    private void insert(Sampled key) {
        noteCharacters(key.key);
        table[slotOf(key.hash)] = key;
        size++;
        while (size > capacity) {
            threshold = threshold * 2 / 3;
            rebuild(table.length);
        }
        if (size > table.length / 2) {
            rebuild(table.length * 2);
        }
    }

    private void rebuild(int slots) {
        @Nullable Sampled[] old = table;
        table = new Sampled[slots];
        size = 0;
        for (Sampled key : old) {
            if (key != null && key.rank < threshold) {
                table[slotOf(key.hash)] = key;
                size++;
            }
        }
    }

    /** Takes over the other's keys, so the other must not be used again. */
    void add(KeySample other) {
        for (int character = 0; character < asciiSeen.length; character++) {
            asciiSeen[character] |= other.asciiSeen[character];
        }
        nonAscii |= other.nonAscii;
        oddNumber |= other.oddNumber;
        if (size == 0 && threshold >= other.threshold) {
            table = other.table;
            size = other.size;
            threshold = other.threshold;
            return;
        }
        if (other.threshold < threshold) {
            threshold = other.threshold;
            rebuild(table.length);
        }
        for (Sampled key : other.table) {
            if (key != null && key.rank < threshold) {
                Sampled known = table[slotOf(key.hash)];
                if (known == null) {
                    insert(key);
                } else {
                    known.matchedRows += key.matchedRows;
                    known.unmatchedRows += key.unmatchedRows;
                }
            }
        }
    }

    public boolean hasAnyOf(String asciiCharacters) {
        for (int index = 0; index < asciiCharacters.length(); index++) {
            if (asciiSeen[asciiCharacters.charAt(index)]) {
                return true;
            }
        }
        return false;
    }

    public boolean hasNonAscii() {
        return nonAscii;
    }

    /** Whether a part may be a number that is not spelled as a plain integer. */
    public boolean hasOddNumber() {
        return oddNumber;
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

    /** In an order that has nothing to do with the input's. */
    public List<Sampled> keys() {
        List<Sampled> keys = new ArrayList<>(size);
        for (Sampled key : table) {
            if (key != null) {
                keys.add(key);
            }
        }
        return keys;
    }
}

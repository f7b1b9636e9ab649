package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;

/**
 * The keys that made the most pairs. When it is full it forgets the lighter half, so with more keys than it can hold
 * their counts may be too low.
 */
public final class RepeatedKeys implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int LONGEST_KEY_BYTES = 256;
    private static final KeyHasher HASHER = new KeyHasher(0);

    private final int capacity;
    private final HashMap<Long, Counted> keysByHash = new HashMap<>();

    /** A key, with its rows on each side. */
    public static final class Counted implements Serializable {
        private static final long serialVersionUID = 1;

        private final byte[] key;
        private long laterLeftRows;
        private long rightRows;

        private Counted(byte[] key) {
            this.key = key;
        }

        public String key() {
            return CompositeKey.text(key);
        }

        public long leftRows() {
            return laterLeftRows + 1;
        }

        public long rightRows() {
            return rightRows;
        }

        private double pairs() {
            return (double) leftRows() * rightRows;
        }
    }

    RepeatedKeys(int capacity) {
        this.capacity = capacity;
    }

    /** Takes the key of a row, and how many more left rows than its first it has had since the last time. */
    void add(byte[] bytes, int row, long laterLeftRows, long rightRows) {
        Long hash = HASHER.hashKey(bytes, row);
        Counted counted = keysByHash.get(hash);
        if (counted == null) {
            int start = Row.keyStart(row);
            counted = new Counted(
                    Arrays.copyOfRange(bytes, start, start + Math.min(Row.keyLength(bytes, row), LONGEST_KEY_BYTES)));
            makeRoom();
            keysByHash.put(hash, counted);
        }
        counted.laterLeftRows += laterLeftRows;
        counted.rightRows = Math.max(counted.rightRows, rightRows);
    }

    /** Replaces a key's counts. */
    void set(byte[] bytes, int row, long leftRows, long rightRows) {
        keysByHash.remove(HASHER.hashKey(bytes, row));
        add(bytes, row, leftRows - 1, rightRows);
    }

    /** Takes over the other's keys, so the other must not be used again. */
    void add(RepeatedKeys other) {
        other.keysByHash.forEach((hash, offered) -> {
            Counted known = keysByHash.putIfAbsent(hash, offered);
            if (known != null) {
                known.laterLeftRows += offered.laterLeftRows;
                known.rightRows = Math.max(known.rightRows, offered.rightRows);
            }
        });
        makeRoom();
    }

    private void makeRoom() {
        if (keysByHash.size() < capacity) {
            return;
        }
        double[] pairs = new double[keysByHash.size()];
        int index = 0;
        for (Counted counted : keysByHash.values()) {
            pairs[index++] = counted.pairs();
        }
        Arrays.sort(pairs);
        double least = pairs[pairs.length - capacity / 2];
        keysByHash.values().removeIf(counted -> counted.pairs() < least);
        for (Iterator<Counted> keys = keysByHash.values().iterator(); keysByHash.size() > capacity / 2; ) {
            if (keys.next().pairs() == least) {
                keys.remove();
            }
        }
    }

    /** Up to so many, heaviest first. */
    public List<Counted> heaviest(int count) {
        List<Counted> keys = new ArrayList<>(keysByHash.values());
        keys.sort((one, other) -> one.pairs() != other.pairs()
                ? Double.compare(other.pairs(), one.pairs())
                : Arrays.compareUnsigned(one.key, other.key));
        return keys.subList(0, Math.min(count, keys.size()));
    }
}

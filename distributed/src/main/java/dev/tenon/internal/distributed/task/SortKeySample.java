package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A uniform sample of distinct sort keys, in fixed memory: those whose hashes are under a threshold. So samples merge
 * without bias whatever the sizes of their tasks, and every attempt at a task takes the same one.
 */
public final class SortKeySample implements Serializable {
    private static final long serialVersionUID = 1;

    /** Some hundreds of keys, as the driver reads the sample of every task. */
    private static final int TASK_BYTES = 64 << 10;

    /** Some dozens of keys for each of the most reducers. */
    private static final int JOB_BYTES = 16 << 20;

    /** The start of a key bounds a range as well as the whole does, unless many keys share it. */
    private static final int MAX_KEY_BYTES = 1 << 10;

    private static final int OVERHEAD_BYTES = 48;

    /** Not the plan's, so that the same rows make the same part files in every run. */
    private static final KeyHasher HASHER = new KeyHasher(0);

    private final int maxBytes;
    private final ArrayList<Key> keys = new ArrayList<>();
    private long threshold = Long.MAX_VALUE;
    private int heldBytes;

    private static final class Key implements Serializable {
        private static final long serialVersionUID = 1;

        final long hash;
        final byte[] bytes;

        Key(long hash, byte[] bytes) {
            this.hash = hash;
            this.bytes = bytes;
        }
    }

    private SortKeySample(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    static SortKeySample forTask() {
        return new SortKeySample(TASK_BYTES);
    }

    public static SortKeySample forJob() {
        return new SortKeySample(JOB_BYTES);
    }

    void addRows(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            long hash = HASHER.hashKey(bytes, row) >>> 1;
            if (hash < threshold) {
                int start = Row.keyStart(row);
                add(new Key(
                        hash,
                        Arrays.copyOfRange(bytes, start, start + Math.min(MAX_KEY_BYTES, Row.keyLength(bytes, row)))));
            }
        }
    }

    public void addAll(SortKeySample other) {
        if (other.threshold < threshold) {
            lowerThreshold(other.threshold);
        }
        for (Key key : other.keys) {
            if (key.hash < threshold) {
                add(key);
            }
        }
    }

    private void add(Key key) {
        keys.add(key);
        heldBytes += OVERHEAD_BYTES + key.bytes.length;
        while (heldBytes > maxBytes) {
            lowerThreshold(threshold / 2);
        }
    }

    private void lowerThreshold(long lower) {
        threshold = lower;
        keys.removeIf(key -> key.hash >= lower);
        heldBytes =
                keys.stream().mapToInt(key -> OVERHEAD_BYTES + key.bytes.length).sum();
    }

    /** Ranges that divide the first {@code share} of the keys evenly. The last also has all the keys after those. */
    public KeyRanges divide(int ranges, double share) {
        List<byte[]> sorted = keys.stream()
                .map(key -> key.bytes)
                .sorted(Arrays::compareUnsigned)
                .toList();
        byte[][] starts = new byte[ranges - 1][];
        Arrays.setAll(
                starts,
                index -> sorted.isEmpty()
                        ? new byte[0]
                        : sorted.get((int) (share * sorted.size() * (index + 1) / ranges)));
        return new KeyRanges(starts);
    }
}

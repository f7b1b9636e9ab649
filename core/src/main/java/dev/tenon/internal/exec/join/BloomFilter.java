package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.concurrent.atomic.AtomicLongArray;

/** A Bloom filter of key hashes. All the bits of a key are in one word, so a test costs one cache miss. */
public final class BloomFilter implements KeySieve, Serializable {
    private static final long serialVersionUID = 1;

    /** About one key in two hundred then passes wrongly. */
    private static final int BYTES_PER_KEY = 2;

    private static final int SALT = -1;

    private final AtomicLongArray words;

    public BloomFilter(long expectedKeys, long maxBytes) {
        long bytes = Math.min(expectedKeys * BYTES_PER_KEY, Math.min(maxBytes, Integer.MAX_VALUE));
        words = new AtomicLongArray((int) (bytes / Long.BYTES) + 1);
    }

    public long sizeBytes() {
        return (long) words.length() * Long.BYTES;
    }

    /** Adds the keys of a block. Several threads may call it at once. */
    public void addKeys(Block block, KeyHasher hasher) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            long hash = hasher.hashKey(bytes, row);
            if (!Row.hasBlankKey(bytes, row) && !mayHold(hash)) {
                words.accumulateAndGet(wordOf(hash), bitsOf(hash), (held, added) -> held | added);
            }
        }
    }

    /** Adds the keys of a filter of the same size. */
    public void addAll(BloomFilter other) {
        for (int index = 0; index < words.length(); index++) {
            words.set(index, words.get(index) | other.words.get(index));
        }
    }

    public boolean mayHoldKeyOf(byte[] bytes, int row, KeyHasher hasher) {
        return !Row.hasBlankKey(bytes, row) && mayHold(hasher.hashKey(bytes, row));
    }

    public boolean mayHold(long hash) {
        return missingBits(hash) == 0;
    }

    private long missingBits(long hash) {
        return ~words.getPlain(wordOf(hash)) & bitsOf(hash);
    }

    /** All the left rows are one range. */
    @Override
    public void findRanges(long[] hashes, int count, int[] ranges) {
        for (int index = 0; index < count; index++) {
            long missing = missingBits(hashes[index]);
            ranges[index] = (int) ((missing | -missing) >> 63);
        }
    }

    private int wordOf(long hash) {
        return KeyHasher.partOf(hash, SALT, words.length());
    }

    /** A shift takes the low six bits of its count. */
    private static long bitsOf(long hash) {
        return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18) | 1L << (hash >>> 24);
    }
}

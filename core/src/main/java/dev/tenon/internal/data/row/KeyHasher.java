package dev.tenon.internal.data.row;

import java.io.Serializable;

/**
 * Hashes keys. The seed is part of the plan, so every task agrees and crafted keys cannot be made to collide.
 *
 * @param mask all ones, except in tests that want every key to collide
 */
public record KeyHasher(long seed, long mask) implements Serializable {
    /** Odd, with well-mixed bits: 2^64 over the golden ratio. */
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    public KeyHasher(long seed) {
        this(seed, -1L);
    }

    public long hashKey(byte[] bytes, int row) {
        int at = Row.keyStart(row);
        int remaining = Row.keyLength(bytes, row);
        long hash = seed + remaining * MULTIPLIER;
        while (remaining > Long.BYTES) {
            hash = mix(hash ^ Bytes.getLong(bytes, at));
            at += Long.BYTES;
            remaining -= Long.BYTES;
        }
        long tail = remaining == 0 ? 0 : Bytes.getLong(bytes, at) & Bytes.firstBytes(remaining);
        return mix(mix(hash ^ tail) + seed) & mask;
    }

    /** For dividing rows into parts. Blank keys match nothing, so they may go anywhere, and must not pile up in one place. */
    public long hashToDivide(byte[] bytes, int row) {
        return Row.hasBlankKey(bytes, row) ? Row.id(bytes, row) : hashKey(bytes, row);
    }

    /** Picks one of {@code count} parts. Each {@code salt} divides the keys independently of the others. */
    public static int partOf(long hash, int salt, int count) {
        return (int) (((mix(hash + salt * MULTIPLIER) >>> 32) * count) >>> 32);
    }

    /** Folds the two halves of a 128-bit product, so that every bit of the input reaches every bit of the result. */
    public static long mix(long value) {
        return Math.multiplyHigh(value, MULTIPLIER) ^ (value * MULTIPLIER);
    }
}

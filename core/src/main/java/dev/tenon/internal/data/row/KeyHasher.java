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

    /** The same for the square root of 3. */
    private static final long OTHER_MULTIPLIER = 0xBB67AE8584CAA73BL;

    /** Element n + 8 keeps the first n bytes of a word: none for less than 1, and all for more than 8. */
    private static final long[] TAIL_MASKS = new long[3 * Long.BYTES + 1];

    static {
        for (int count = 1; count <= 2 * Long.BYTES; count++) {
            TAIL_MASKS[count + Long.BYTES] = Bytes.firstBytes(Math.min(Long.BYTES, count));
        }
    }

    public KeyHasher(long seed) {
        this(seed, -1L);
    }

    public long hashKey(byte[] bytes, int row) {
        int at = Row.keyStart(row);
        int remaining = Row.keyLength(bytes, row);
        long hash = (seed ^ OTHER_MULTIPLIER) + remaining;
        for (; remaining > 2 * Long.BYTES; remaining -= 2 * Long.BYTES, at += 2 * Long.BYTES) {
            hash = take(hash, Bytes.getLong(bytes, at), Bytes.getLong(bytes, at + Long.BYTES));
        }
        return finish(hash, bytes, at, remaining);
    }

    private long finish(long hash, byte[] bytes, int at, int remaining) {
        long second = Bytes.getLong(bytes, at + Long.BYTES) & TAIL_MASKS[remaining];
        long first = Bytes.getLong(bytes, at) & TAIL_MASKS[remaining + Long.BYTES];
        return mix(take(hash, first, second)) & mask;
    }

    /** Both factors are unknown to whoever wrote the key, so that neither can be made zero. */
    private long take(long hash, long first, long second) {
        return fold(first ^ (seed + MULTIPLIER), second ^ hash);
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
        return fold(value, MULTIPLIER);
    }

    private static long fold(long first, long second) {
        return Math.multiplyHigh(first, second) ^ (first * second);
    }
}

package dev.tenon.internal.data.row;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian words in byte arrays. */
public final class Bytes {
    /** Spare bytes at the end of every buffer, so that a loop over whole words may read or write past its data. */
    public static final int SLACK = 64;

    public static final long LOW_BITS = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;
    public static final long SEVEN_BITS = ~HIGH_BITS;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    public static long getLong(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void putLong(byte[] bytes, int at, long value) {
        LONGS.set(bytes, at, value);
    }

    public static int getInt(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    public static void putInt(byte[] bytes, int at, int value) {
        INTS.set(bytes, at, value);
    }

    /** A mask of a word's first {@code count} bytes, for a count of 1 to 8. */
    public static long firstBytes(int count) {
        return -1L >>> (-count << 3);
    }

    /** The high bit of each byte of a word that has this value. */
    public static long matches(long word, int value) {
        long difference = word ^ (value & 0xFF) * LOW_BITS;
        return ~(((difference & SEVEN_BITS) + SEVEN_BITS) | difference) & HIGH_BITS;
    }

    /** Copies short values by the word, which beats {@code System.arraycopy}. Both arrays need their slack. */
    public static void copy(byte[] source, int from, byte[] target, int at, int length) {
        if (length > 4 * Long.BYTES) {
            System.arraycopy(source, from, target, at, length);
            return;
        }
        // The last word ends with the value, as the bytes past it may be in a line that is not cached.
        int last = Math.max(0, length - Long.BYTES);
        putLong(target, at, getLong(source, from));
        if (length > 2 * Long.BYTES) {
            int third = Math.min(last, 2 * Long.BYTES);
            putLong(target, at + Long.BYTES, getLong(source, from + Long.BYTES));
            putLong(target, at + third, getLong(source, from + third));
        }
        putLong(target, at + last, getLong(source, from + last));
    }

    /** The same with fewer branches, for a value that has cached bytes after it. It may write 31 bytes too many. */
    public static void copyPast(byte[] source, int from, byte[] target, int at, int length) {
        copyFourWords(source, from, target, at);
        if (length > 8 * Long.BYTES) {
            System.arraycopy(source, from, target, at, length);
        } else if (length > 4 * Long.BYTES) {
            copyFourWords(source, from + 4 * Long.BYTES, target, at + 4 * Long.BYTES);
        }
    }

    private static void copyFourWords(byte[] source, int from, byte[] target, int at) {
        long fourth = getLong(source, from + 24);
        long first = getLong(source, from);
        long second = getLong(source, from + 8);
        long third = getLong(source, from + 16);
        putLong(target, at + 24, fourth);
        putLong(target, at, first);
        putLong(target, at + 8, second);
        putLong(target, at + 16, third);
    }

    /** Compares by whole words, which beats {@code Arrays.equals} on short keys. Both arrays need their slack. */
    public static boolean equal(byte[] left, int leftAt, byte[] right, int rightAt, int length) {
        int done = 0;
        while (length - done > Long.BYTES) {
            if (getLong(left, leftAt + done) != getLong(right, rightAt + done)) {
                return false;
            }
            done += Long.BYTES;
        }
        long difference = getLong(left, leftAt + done) ^ getLong(right, rightAt + done);
        return (difference & firstBytes(length - done)) == 0 || length == 0;
    }
}

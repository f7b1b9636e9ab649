package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.format.typed.Unreadable;
import java.util.Arrays;

/**
 * Decodes levels and dictionary indices: runs of one number between groups of packed ones. parquet-java's decoder
 * unpacks all the groups of a run into memory, however many they are, and makes up zeros for those that are cut off.
 */
final class RunDecoder {
    private final Block copy = new Block(0);
    private byte[] bytes = new byte[0];
    private int at;
    private int end;
    private int bits;

    private long runRemaining;
    private boolean packed;
    private int repeated;
    private long bitPosition;

    /** Takes an array with slack, which must stay as it is. */
    void start(byte[] source, int from, int length, int bitsPerValue) {
        Unreadable.unless(bitsPerValue >= 0 && bitsPerValue <= Integer.SIZE);
        bytes = source;
        at = from;
        end = from + length;
        bits = bitsPerValue;
        runRemaining = 0;
    }

    void startOnCopy(byte[] source, int from, int length, int bitsPerValue) {
        copy.clear();
        copy.append(source, from, length);
        start(copy.bytes(), 0, length, bitsPerValue);
    }

    /** Passes over the next {@code count} numbers if they are one run of {@code value}. */
    boolean skipRun(int value, int count) {
        if (runRemaining == 0) {
            startRun();
        }
        boolean isRun = !packed && repeated == value && runRemaining >= count;
        runRemaining -= isRun ? count : 0;
        return isRun;
    }

    void skip(int count) {
        for (long rest = count; rest > 0; ) {
            if (runRemaining == 0) {
                startRun();
            }
            long passed = Math.min(runRemaining, rest);
            bitPosition += passed * bits;
            runRemaining -= passed;
            rest -= passed;
        }
    }

    /** A number above {@code greatest} is damage. */
    void read(int[] into, int count, int greatest) {
        for (int done = 0; done < count; ) {
            if (runRemaining == 0) {
                startRun();
            }
            int stop = done + (int) Math.min(runRemaining, count - done);
            if (packed) {
                unpack(into, done, stop, greatest);
            } else {
                Unreadable.unless(repeated >= 0 && repeated <= greatest);
                Arrays.fill(into, done, stop, repeated);
            }
            runRemaining -= stop - done;
            done = stop;
        }
    }

    private void unpack(int[] into, int from, int to, int greatest) {
        byte[] source = bytes;
        int step = bits;
        long mask = (1L << step) - 1;
        long position = bitPosition;
        long room = 0;
        for (int index = from; index < to; index++) {
            long number = Bytes.getLong(source, (int) (position >>> 3)) >>> (position & 7) & mask;
            into[index] = (int) number;
            room |= greatest - number;
            position += step;
        }
        Unreadable.unless(room >= 0 && position <= (long) end * Byte.SIZE);
        bitPosition = position;
    }

    private void startRun() {
        if (bits == 0) {
            packed = false;
            repeated = 0;
            runRemaining = Long.MAX_VALUE;
            return;
        }
        long header = 0;
        int shift = 0;
        do {
            Unreadable.unless(at < end && shift < Integer.SIZE);
            header |= (bytes[at] & 0x7FL) << shift;
            shift += 7;
        } while (bytes[at++] < 0);
        packed = (header & 1) != 0;
        long count = header >>> 1;
        if (packed) {
            runRemaining = count * Byte.SIZE;
            bitPosition = (long) at * Byte.SIZE;
            at = (int) Math.min(end, at + count * bits);
        } else {
            int width = (bits + 7) / Byte.SIZE;
            runRemaining = count;
            repeated = (int) (Bytes.getLong(bytes, at) & Bytes.firstBytes(width));
            at += width;
            Unreadable.unless(at <= end);
        }
    }
}

package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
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

    void read(int[] into, int count) {
        for (int done = 0; done < count; ) {
            if (runRemaining == 0) {
                startRun();
            }
            int stop = done + (int) Math.min(runRemaining, count - done);
            if (packed) {
                unpack(into, done, stop);
            } else {
                Arrays.fill(into, done, stop, repeated);
            }
            runRemaining -= stop - done;
            done = stop;
        }
    }

    private void unpack(int[] into, int from, int to) {
        long mask = (1L << bits) - 1;
        long position = bitPosition;
        for (int index = from; index < to; index++) {
            into[index] = (int) (Bytes.getLong(bytes, (int) (position >>> 3)) >>> (position & 7) & mask);
            position += bits;
        }
        Unreadable.unless(position <= (long) end * Byte.SIZE);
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

package dev.tenon.internal.exec.sort;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import java.util.Arrays;

/**
 * Orders the rows of one array by their keys, without moving them: a most-significant-digit radix sort of eight bytes
 * of each key at a time. Bits that all the keys of a range share cost no pass.
 */
final class RadixSort {
    /** A word and a place, and as much again to scatter them into. */
    static final int BYTES_PER_ROW = 2 * (Long.BYTES + Integer.BYTES);

    /** Up to this many rows, insertion beats counting. */
    private static final int FEW_ROWS = 24;

    /** The counts and the places being written then stay in the first two levels of cache. */
    private static final int MAX_DIGIT_BITS = 11;

    /** The depth of a range whose keys differ only in how many zeros they end with. Its words are their lengths. */
    private static final int BY_LENGTH = -1;

    private final int[] counts = new int[1 << MAX_DIGIT_BITS];
    private byte[] bytes = new byte[0];
    private int[] rows = new int[0];
    private long[] words = new long[0];
    private int[] spareRows = new int[0];
    private long[] spareWords = new long[0];

    /** Ranges yet to be sorted, as start, end and depth. Keys may be too long for recursion. */
    private int[] pending = new int[3 * 64];

    private int pendingLength;

    /**
     * Sorts the {@code count} rows at the start of {@code source}, which needs its slack.
     *
     * @return where each starts, in order, until the next call
     */
    int[] sort(byte[] source, int count) {
        if (rows.length < count) {
            int capacity = count + count / 16;
            rows = new int[capacity];
            words = new long[capacity];
            spareRows = new int[capacity];
            spareWords = new long[capacity];
        }
        bytes = source;
        for (int index = 0, row = 0; index < count; index++, row += Row.length(source, row)) {
            rows[index] = row;
        }
        sortFrom(0, count, 0);
        while (pendingLength > 0) {
            pendingLength -= 3;
            sortRange(pending[pendingLength], pending[pendingLength + 1], pending[pendingLength + 2]);
        }
        return rows;
    }

    /** Takes up a range whose keys agree in their first {@code depth} bytes. */
    private void sortFrom(int from, int to, int depth) {
        int longest = 0;
        for (int index = from; index < to; index++) {
            int row = rows[index];
            int remaining = Row.keyLength(bytes, row) - depth;
            longest = Math.max(longest, remaining);
            words[index] = wordAt(Row.keyStart(row) + depth, remaining);
        }
        if (longest == 0) {
            for (int index = from; index < to; index++) {
                words[index] = Row.keyLength(bytes, rows[index]);
            }
        }
        postpone(from, to, longest == 0 ? BY_LENGTH : depth);
    }

    private long wordAt(int at, int remaining) {
        if (remaining >= Long.BYTES) {
            return Long.reverseBytes(Bytes.getLong(bytes, at));
        }
        return remaining <= 0 ? 0 : Long.reverseBytes(Bytes.getLong(bytes, at) & Bytes.firstBytes(remaining));
    }

    private void postpone(int from, int to, int depth) {
        if (pendingLength == pending.length) {
            pending = Arrays.copyOf(pending, pendingLength * 2);
        }
        pending[pendingLength++] = from;
        pending[pendingLength++] = to;
        pending[pendingLength++] = depth;
    }

    private void sortRange(int from, int to, int depth) {
        if (to - from <= FEW_ROWS) {
            insertionSort(from, to, depth);
            return;
        }
        long differing = 0;
        for (int index = from + 1; index < to; index++) {
            differing |= words[index] ^ words[from];
        }
        if (differing == 0) {
            sortTies(from, to, depth);
            return;
        }
        int digitBits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - digitBits);
        scatter(from, to, shift, 1 << digitBits);
        for (int digit = 0, start = from; start < to; start = counts[digit++]) {
            int size = counts[digit] - start;
            if (size > FEW_ROWS) {
                postpone(start, start + size, depth);
            } else if (size > 1) {
                insertionSort(start, start + size, depth);
            }
        }
    }

    /** Orders a range by one digit, and leaves in {@link #counts} where the rows of each digit end. */
    private void scatter(int from, int to, int shift, int digits) {
        int mask = digits - 1;
        Arrays.fill(counts, 0, digits, 0);
        for (int index = from; index < to; index++) {
            counts[(int) (words[index] >>> shift) & mask]++;
        }
        for (int digit = 0, start = from; digit < digits; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
        for (int index = from; index < to; index++) {
            long word = words[index];
            int place = counts[(int) (word >>> shift) & mask]++;
            spareWords[place] = word;
            spareRows[place] = rows[index];
        }
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareRows, from, rows, from, to - from);
    }

    private void insertionSort(int from, int to, int depth) {
        for (int index = from + 1; index < to; index++) {
            long word = words[index];
            int row = rows[index];
            int place = index;
            for (; place > from && words[place - 1] + Long.MIN_VALUE > word + Long.MIN_VALUE; place--) {
                words[place] = words[place - 1];
                rows[place] = rows[place - 1];
            }
            words[place] = word;
            rows[place] = row;
        }
        int start = from;
        for (int index = from + 1; index <= to; index++) {
            if (index == to || words[index] != words[start]) {
                if (index - start > 1) {
                    sortTies(start, index, depth);
                }
                start = index;
            }
        }
    }

    /** Goes on with a range whose words are all equal. */
    private void sortTies(int from, int to, int depth) {
        if (depth != BY_LENGTH) {
            sortFrom(from, to, depth + Long.BYTES);
        }
    }
}

package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;

/**
 * A hash that is equal for keys that a looser match rule would make equal. Both sides keep the keys of lowest rank, so
 * their samples hold the same near misses, though the keys went to different partitions or machines. One thread uses it.
 */
final class LooseRank implements Serializable {
    private static final long serialVersionUID = 1;

    /** The rank of a key that is blank, or too long to have one. No sample admits it. */
    static final int NONE = Integer.MAX_VALUE;

    private static final int LONGEST_KEY_BYTES = 128;

    /** Set in every byte, it makes capitals small. */
    private static final long CASE_BITS = 0x20 * Bytes.LOW_BITS;
    /** Digits have it, and the marks in numbers do not. */
    private static final long DIGIT_BITS = 0x10 * Bytes.LOW_BITS;

    private static final int SHORTEST_DATE_BYTES = 6;

    private final byte[] loose = new byte[2 * LONGEST_KEY_BYTES + Bytes.SLACK];

    /** A number of 30 bits, or {@link #NONE}. Most keys are in their loosest form already, but for case. */
    int of(byte[] bytes, int row) {
        int from = Row.keyStart(row);
        int to = Row.firstSlot(bytes, row);
        if (to - from > LONGEST_KEY_BYTES || Row.hasBlankKey(bytes, row)) {
            return NONE;
        }
        int start = from;
        while (start < to && bytes[start] == '0') {
            start++;
        }
        long hash = 0;
        long high = 0;
        long notDigit = 0;
        for (int at = start; at < to; at += Long.BYTES) {
            long kept = Bytes.firstBytes(Math.min(Long.BYTES, to - at));
            long word = Bytes.getLong(bytes, at);
            high |= word & kept;
            notDigit |= ~word & kept;
            hash = KeyHasher.mix(hash ^ ((word | CASE_BITS) & kept));
        }
        boolean mayBeNumber = bytes[start] <= '9' && (notDigit & DIGIT_BITS) != 0;
        return (high & Bytes.HIGH_BITS) != 0 || mayBeNumber ? ofUnusual(bytes, from, to) : finish(hash);
    }

    private int ofUnusual(byte[] bytes, int from, int to) {
        int length = 0;
        for (int start = from, end = from; start < to; start = ++end) {
            while (end < to && bytes[end] != CompositeKey.SEPARATOR) {
                end++;
            }
            // The spellings of a day share too little, so the key's other parts decide alone.
            boolean isDatePart = end - start < to - from && looksLikeDate(bytes, start, end);
            if (!isDatePart && bytes[start] != CompositeKey.NULL_PART) {
                length = isNumeric(bytes, start, end)
                        ? addDigits(bytes, start, end, length)
                        : addFolded(bytes, start, end, length);
            }
        }
        long hash = 0;
        for (int at = 0; at < length; at += Long.BYTES) {
            long kept = Bytes.firstBytes(Math.min(Long.BYTES, length - at));
            hash = KeyHasher.mix(hash ^ ((Bytes.getLong(loose, at) | CASE_BITS) & kept));
        }
        return finish(hash);
    }

    private static boolean isNumeric(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] < ' ' || bytes[at] > '9') {
                return false;
            }
        }
        return true;
    }

    /** The digits without signs, marks, leading zeros, or the zeros that end a fraction. */
    private int addDigits(byte[] bytes, int from, int to, int start) {
        int length = start;
        int wholeEnd = -1;
        for (int at = from; at < to; at++) {
            if (bytes[at] == '.' || bytes[at] == ',') {
                wholeEnd = length;
            } else if (bytes[at] > '0' || (bytes[at] == '0' && length > start)) {
                loose[length++] = bytes[at];
            }
        }
        while (wholeEnd >= 0 && length > wholeEnd && loose[length - 1] == '0') {
            length--;
        }
        return length;
    }

    /** A byte for each character, which is enough for a hash. */
    private int addFolded(byte[] bytes, int from, int to, int start) {
        int length = start;
        for (int at = from; at < to; at += CodePoints.lengthAt(bytes, at)) {
            int folded =
                    bytes[at] >= 0 ? bytes[at] : Character.toLowerCase(Character.toUpperCase(CodePoints.at(bytes, at)));
            if (folded == 'ß') {
                loose[length++] = 's';
                loose[length++] = 's';
            } else if (folded != '0' || length > start) {
                loose[length++] = (byte) (folded ^ folded >>> 7);
            }
        }
        return length;
    }

    private static boolean looksLikeDate(byte[] bytes, int from, int to) {
        int marks = 0;
        for (int at = from; at < Math.min(to, from + 10); at++) {
            marks += bytes[at] == '-' || bytes[at] == '/' || bytes[at] == '.' ? 1 : 0;
        }
        return marks == 2 && to - from >= SHORTEST_DATE_BYTES && bytes[from] >= '0' && bytes[from] <= '9';
    }

    private static int finish(long hash) {
        return (int) (KeyHasher.mix(hash + 1) >>> 34);
    }
}

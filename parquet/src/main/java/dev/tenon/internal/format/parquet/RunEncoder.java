package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;

/** Encodes levels and dictionary indices for {@link RunDecoder}, an array at a time. */
final class RunEncoder {
    private static final int GROUP = 8;
    /** Some readers unpack a whole run at once, and this many keep its header to one byte. */
    private static final int MAX_PACKED = 63 * GROUP;
    /** Shorter runs save less than it costs to break off the packing. */
    private static final int MIN_RUN = 2 * GROUP;

    private RunEncoder() {}

    static int bitsFor(int greatest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(greatest);
    }

    static void append(int[] numbers, int from, int to, int bits, Block out) {
        int unpacked = from;
        for (int at = from; at < to; ) {
            int runEnd = at + 1;
            while (runEnd < to && numbers[runEnd] == numbers[at]) {
                runEnd++;
            }
            if (runEnd - at >= MIN_RUN) {
                appendGroups(numbers, unpacked, at, bits, out);
                appendRun(numbers[at], runEnd - at, bits, out);
                unpacked = runEnd;
                at = runEnd;
            } else {
                at = nextLikelyRun(numbers, at + GROUP, to);
            }
        }
        appendGroups(numbers, unpacked, to, bits, out);
    }

    /** Goes by whole groups, since only the last may be cut short. */
    private static int nextLikelyRun(int[] numbers, int from, int to) {
        for (int at = from; at + MIN_RUN <= to; at += GROUP) {
            int first = numbers[at];
            if (((first ^ numbers[at + 1]) | (first ^ numbers[at + GROUP]) | (first ^ numbers[at + MIN_RUN - 1]))
                    == 0) {
                return at;
            }
        }
        return to;
    }

    static void appendRun(int number, int count, int bits, Block out) {
        long header = (long) count << 1;
        for (; header >= 0x80; header >>>= 7) {
            out.append((byte) (header | 0x80));
        }
        out.append((byte) header);
        Plain.append(number, (bits + 7) / Byte.SIZE, out);
    }

    private static void appendGroups(int[] numbers, int from, int to, int bits, Block out) {
        for (int at = from; at < to; at += MAX_PACKED) {
            int count = Math.min(MAX_PACKED, to - at);
            out.append((byte) (((count + GROUP - 1) / GROUP) << 1 | 1));
            pack(numbers, at, at + count, bits, out);
        }
    }

    /** Fills the last group up with zeros. */
    static void pack(int[] numbers, int from, int to, int bits, Block out) {
        int at = out.skip((to - from + GROUP - 1) / GROUP * bits);
        byte[] bytes = out.bytes();
        long word = 0;
        int held = 0;
        for (int index = from; index < to; index++) {
            word |= (long) numbers[index] << held;
            held += bits;
            if (held >= Integer.SIZE) {
                Bytes.putInt(bytes, at, (int) word);
                at += Integer.BYTES;
                word >>>= Integer.SIZE;
                held -= Integer.SIZE;
            }
        }
        for (; at < out.length(); at++, word >>>= Byte.SIZE) {
            bytes[at] = (byte) word;
        }
    }
}

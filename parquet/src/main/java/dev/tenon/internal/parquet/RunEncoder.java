package dev.tenon.internal.parquet;

import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Bytes;
import java.util.Arrays;

/** Encodes what {@link RunDecoder} reads. */
final class RunEncoder {
    /** Numbers are packed in groups of this many. */
    private static final int GROUP = 8;

    /** A shorter run would save less than the two headers that it costs. */
    private static final int MIN_RUN = 32;

    private RunEncoder() {}

    static void encode(int[] numbers, int from, int to, int bits, Block out) {
        int packedStart = from;
        for (int at = from; at < to; ) {
            int runEnd = at + 1;
            // Looking at the far end first spares most groups the loop.
            if (at + MIN_RUN <= to && numbers[at + MIN_RUN - 1] == numbers[at]) {
                while (runEnd < to && numbers[runEnd] == numbers[at]) {
                    runEnd++;
                }
            }
            if (runEnd - at < MIN_RUN) {
                at += GROUP;
            } else {
                appendPacked(numbers, packedStart, at, bits, out);
                appendRun(numbers[at], runEnd - at, bits, out);
                at = runEnd;
                packedStart = runEnd;
            }
        }
        appendPacked(numbers, packedStart, to, bits, out);
    }

    static void appendRun(int number, int count, int bits, Block out) {
        appendHeader((long) count << 1, out);
        Plain.append(number, (bits + 7) / Byte.SIZE, out);
    }

    private static void appendPacked(int[] numbers, int from, int to, int bits, Block out) {
        if (from < to) {
            appendHeader((long) groups(to - from) << 1 | 1, out);
            pack(numbers, from, to, bits, out);
        }
    }

    /** Appends whole groups with no header, filling the last with zeros. */
    static void pack(int[] numbers, int from, int to, int bits, Block out) {
        int at = out.skip(groups(to - from) * bits);
        byte[] bytes = out.bytes();
        long pending = 0;
        int pendingBits = 0;
        for (int index = from; index < to; index++) {
            pending |= (long) numbers[index] << pendingBits;
            pendingBits += bits;
            Bytes.putLong(bytes, at, pending);
            at += pendingBits >>> 3;
            pending >>>= pendingBits & ~7;
            pendingBits &= 7;
        }
        Arrays.fill(bytes, Math.min(at + 1, out.length()), out.length(), (byte) 0);
    }

    private static int groups(int count) {
        return (count + GROUP - 1) / GROUP;
    }

    private static void appendHeader(long header, Block out) {
        long rest = header;
        for (; rest >= 0x80; rest >>>= 7) {
            out.append((byte) (rest | 0x80));
        }
        out.append((byte) rest);
    }
}

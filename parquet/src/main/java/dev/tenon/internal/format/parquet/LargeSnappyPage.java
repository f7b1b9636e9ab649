package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.format.io.ArrayPool;
import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.InputStream;

/**
 * Decompresses a Snappy page into a file, in little memory. The format lets a copy reach back to the page's start, which
 * the libraries allow only by holding it all. Here such a copy is read back from the file.
 */
final class LargeSnappyPage {
    /** As far back as most compressors look. */
    private static final int HISTORY_BYTES = 64 << 10;

    private static final int FULL_BYTES = 4 * HISTORY_BYTES;
    private static final int LONGEST_SHORT_LITERAL = 60;

    private final PageBody stored;
    private final ScratchFile file;
    private final long start;
    private final byte[] window = new byte[FULL_BYTES + HISTORY_BYTES];
    /** How many of the page's bytes come before the window. */
    private int passed;

    private int held;

    LargeSnappyPage(InputStream compressed, int compressedBytes, ArrayPool arrays, ScratchFile file, long start) {
        stored = new PageBody(arrays);
        stored.startStreamed(compressed, compressedBytes, HISTORY_BYTES);
        this.file = file;
        this.start = start;
    }

    void decompress(int length) throws IOException {
        long declared = 0;
        for (int shift = 0, part = 0x80; part >= 0x80 && shift < Integer.SIZE; shift += 7) {
            part = take(1);
            declared |= (part & 0x7FL) << shift;
        }
        Unreadable.unless(declared == length);
        while (stored.remaining() > 0) {
            int tag = take(1);
            int size = (tag >>> 2) + 1;
            switch (tag & 3) {
                case 0 -> literal(size > LONGEST_SHORT_LITERAL ? take(size - LONGEST_SHORT_LITERAL) + 1 : size, length);
                case 1 -> copy((tag >>> 5) << Byte.SIZE | take(1), (tag >>> 2 & 7) + 4, length);
                case 2 -> copy(take(Short.BYTES), size, length);
                default -> copy(take(Integer.BYTES), size, length);
            }
        }
        Unreadable.unless(passed + held == length);
        file.write(start + passed, window, held);
        stored.release();
    }

    private int take(int count) throws IOException {
        int at = stored.take(count);
        return (int) (Bytes.getLong(stored.bytes(), at) & Bytes.firstBytes(count));
    }

    private void literal(int size, int length) throws IOException {
        Unreadable.unless(size > 0 && size <= length - passed - held);
        for (int rest = size; rest > 0; ) {
            int count = Math.min(rest, HISTORY_BYTES);
            int at = stored.take(count);
            System.arraycopy(stored.bytes(), at, window, held, count);
            advance(count);
            rest -= count;
        }
    }

    private void copy(int distance, int size, int length) throws IOException {
        Unreadable.unless(distance > 0 && distance <= passed + held && size <= length - passed - held);
        if (distance > held) {
            file.readFully(start + passed + held - distance, window, held, size);
        } else {
            // A byte at a time, as a copy may overlap what it makes.
            for (int at = held; at < held + size; at++) {
                window[at] = window[at - distance];
            }
        }
        advance(size);
    }

    /** The history is written too, so that a copy that starts before the window is in the file whole. */
    private void advance(int count) throws IOException {
        held += count;
        if (held >= FULL_BYTES) {
            file.write(start + passed, window, held);
            System.arraycopy(window, held - HISTORY_BYTES, window, 0, HISTORY_BYTES);
            passed += held - HISTORY_BYTES;
            held = HISTORY_BYTES;
        }
    }
}

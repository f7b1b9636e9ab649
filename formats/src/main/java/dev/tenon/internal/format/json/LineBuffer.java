package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.text.Utf8Check;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The lines of a text, one at a time. A zero byte follows what has been read, so that a scan stops there by itself. */
final class LineBuffer {
    /** A buffer is made for each part, so it is small enough to start and end in the heap's nursery. */
    private static final int BUFFER_BYTES = 96 << 10;

    private static final int LEAST_READ_BYTES = 32 << 10;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    private final InputStream text;
    private final int maxLineBytes;
    private final Utf8Check utf8 = new Utf8Check();
    private final Block buffer = new Block(BUFFER_BYTES);
    private Runnable beforeShift = () -> {};
    private boolean textEnded;
    private boolean afterCarriageReturn;
    private int nextStart;
    private int start;
    private int end;
    private long number;

    /** From the current line up to here, the text is known to be UTF-8. */
    private int validEnd;

    LineBuffer(InputStream text, long linesBefore, int maxLineBytes) {
        this.text = text;
        this.number = linesBefore;
        this.maxLineBytes = maxLineBytes;
    }

    /** Sets what is run before the lines that have been passed are overwritten. */
    void beforeShift(Runnable action) {
        beforeShift = action;
    }

    byte[] bytes() {
        return buffer.bytes();
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    long number() {
        return number;
    }

    /** Where the next line starts. Little or none of it may have been read. */
    int nextStart() {
        return afterCarriageReturn && bytes()[nextStart] == '\n' ? nextStart + 1 : nextStart;
    }

    /** Moves to a next line that was seen to have no line end before {@code to}, if it ends there and is sound. */
    boolean moveIfLine(int from, int to) {
        byte last = bytes()[to];
        if ((last != '\n' && last != '\r') || to > validEnd || to - from > maxLineBytes) {
            return false;
        }
        start = from;
        end = to;
        nextStart = to + 1;
        afterCarriageReturn = last == '\r';
        number++;
        return true;
    }

    /** Moves to the next line, without the blanks round it. */
    boolean move() throws IOException {
        start = nextStart;
        if (afterCarriageReturn && (start < buffer.length() || readMore()) && bytes()[start] == '\n') {
            start++;
        }
        int length = 0;
        do {
            length = endOfLine(start + length) - start;
            if (length > maxLineBytes) {
                throw Refusal.tooLong(number + 1, maxLineBytes);
            }
        } while (start + length == buffer.length() && readMore());
        end = start + length;
        boolean hasLineEnd = end < buffer.length();
        afterCarriageReturn = hasLineEnd && bytes()[end] == '\r';
        nextStart = hasLineEnd ? end + 1 : end;
        boolean found = hasLineEnd || length > 0;
        number += found ? 1 : 0;
        trim();
        return found;
    }

    boolean isUtf8() {
        if (end > validEnd) {
            validEnd = Math.min(buffer.length(), utf8.firstInvalid(bytes(), start, buffer.length()));
        }
        return end <= validEnd;
    }

    private int endOfLine(int from) {
        byte[] bytes = bytes();
        int at = RegularValues.nextSpecial(bytes, from);
        while (at < buffer.length() && bytes[at] != '\n' && bytes[at] != '\r') {
            at = RegularValues.nextSpecial(bytes, at + 1);
        }
        return at;
    }

    /** Moves the unfinished line to the front of the buffer, and reads on behind it. */
    private boolean readMore() throws IOException {
        beforeShift.run();
        int kept = buffer.length() - start;
        if (start > 0) {
            System.arraycopy(bytes(), start, bytes(), 0, kept);
        }
        buffer.setLength(kept);
        start = 0;
        validEnd = 0;
        int wanted = Math.max(LEAST_READ_BYTES, BUFFER_BYTES - kept);
        int count = textEnded ? -1 : text.read(buffer.reserve(wanted), kept, wanted);
        textEnded = count < 0;
        buffer.skip(Math.max(0, count));
        bytes()[buffer.length()] = 0;
        return !textEnded;
    }

    private void trim() {
        byte[] bytes = bytes();
        // Files that were put together with cat have a mark where each began.
        int markEnd = Math.min(end, start + BYTE_ORDER_MARK.length);
        if (Arrays.equals(bytes, start, markEnd, BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length)) {
            start = markEnd;
        }
        while (start < end && isBlank(bytes[start])) {
            start++;
        }
        while (start < end && isBlank(bytes[end - 1])) {
            end--;
        }
    }

    private static boolean isBlank(byte character) {
        return character == ' ' || character == '\t';
    }
}

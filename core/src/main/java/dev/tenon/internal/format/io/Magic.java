package dev.tenon.internal.format.io;

import java.io.IOException;

/**
 * Bytes that a kind of file starts and ends with. Each character is one byte, and {@code ?} is any byte.
 *
 * @param isCertain false if text could look the same, so that {@code --from} overrules it
 */
public record Magic(String start, String end, boolean isCertain) {
    /** No start is longer. */
    public static final int MAX_START_BYTES = 8;

    static Magic certain(String start) {
        return new Magic(start, "", /* isCertain= */ true);
    }

    static Magic likely(String start, String end) {
        return new Magic(start, end, /* isCertain= */ false);
    }

    /** Takes the first bytes of the file's content. Its end is read only if they fit. */
    public boolean isIn(InputFile file, byte[] head, Inputs inputs) throws IOException {
        return fits(start, head) && (end.isEmpty() || endFits(file, inputs));
    }

    private boolean endFits(InputFile file, Inputs inputs) throws IOException {
        long position = file.sizeBytes() - end.length();
        if (!file.isSeekable() || position < start.length()) {
            return false;
        }
        byte[] tail = new byte[end.length()];
        try (RandomInput input = inputs.openRandom(file)) {
            input.readFully(position, tail, 0, tail.length);
        }
        return fits(end, tail);
    }

    private static boolean fits(String pattern, byte[] bytes) {
        if (bytes.length < pattern.length()) {
            return false;
        }
        for (int index = 0; index < pattern.length(); index++) {
            char expected = pattern.charAt(index);
            if (expected != '?' && expected != Byte.toUnsignedInt(bytes[index])) {
                return false;
            }
        }
        return true;
    }
}

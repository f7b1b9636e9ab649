package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Bytes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HexFormat;

/** Finds bytes that are not UTF-8. It skips ASCII by the word, and leaves the rest to the JDK's decoder. */
public final class Utf8Check {
    private static final int STRIDE_BYTES = 32;

    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer discarded = CharBuffer.allocate(1024);

    /** The position of the first invalid byte, or {@link Integer#MAX_VALUE}. The array needs its slack. */
    public int firstInvalid(byte[] bytes, int from, int to) {
        ByteBuffer stretch = ByteBuffer.wrap(bytes);
        int at = skipAscii(bytes, from, to);
        while (at < to) {
            int end = at;
            while (end < to && (Bytes.getLong(bytes, end) & Bytes.HIGH_BITS) != 0) {
                end += Long.BYTES;
            }
            stretch.limit(Math.min(end, to)).position(at);
            CoderResult result;
            do {
                result = decoder.reset().decode(stretch, discarded.clear(), true);
            } while (result.isOverflow());
            if (result.isError()) {
                return stretch.position();
            }
            at = skipAscii(bytes, end, to);
        }
        return Integer.MAX_VALUE;
    }

    private static int skipAscii(byte[] bytes, int from, int to) {
        int at = from;
        for (; at < to; at += STRIDE_BYTES) {
            long seen = Bytes.getLong(bytes, at)
                    | Bytes.getLong(bytes, at + 8)
                    | Bytes.getLong(bytes, at + 16)
                    | Bytes.getLong(bytes, at + 24);
            if ((seen & Bytes.HIGH_BITS) != 0) {
                break;
            }
        }
        while (at < to && (Bytes.getLong(bytes, at) & Bytes.HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        return at;
    }

    /** The text, with each invalid byte as {@code \xNN}, so that a rejected row can still be mended. */
    public static String showingInvalid(byte[] bytes, int from, int to) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer valid = CharBuffer.allocate(to - from);
        StringBuilder text = new StringBuilder();
        while (decoder.decode(rest, valid.clear(), true).isError()) {
            text.append(valid.flip()).append("\\x").append(HexFormat.of().toHexDigits(rest.get()));
        }
        return text.append(valid.flip()).toString();
    }

    /** The reason to give for a row with invalid bytes. */
    public static String fault(String encoding) {
        return "the row has bytes that are not valid " + encoding + ". Name the file's encoding with --encoding"
                + (encoding.equals(UTF_8.name()) ? ", such as --encoding windows-1252" : "");
    }
}

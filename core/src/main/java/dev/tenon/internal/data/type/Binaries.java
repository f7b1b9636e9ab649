package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.UUID;

/**
 * Prints and parses binary values and UUIDs. A binary value is itself if it is UTF-8, as older writers leave their
 * strings unmarked. Otherwise, and if it could be mistaken for that spelling, it is {@code \x} and two hexadecimal digits
 * for each byte.
 */
public final class Binaries {
    public static final int UUID_BYTES = 16;

    private static final int UUID_LENGTH = 36;
    private static final String HEX_PREFIX = "\\x";

    private Binaries() {}

    public static void appendHex(byte[] bytes, int from, int to, Block out) {
        out.append(HEX_PREFIX + HexFormat.of().formatHex(bytes, from, to));
    }

    public static boolean isHexSpelling(byte[] text, int from, int to) {
        boolean matches =
                to - from > HEX_PREFIX.length() && (to - from) % 2 == 0 && text[from] == '\\' && text[from + 1] == 'x';
        for (int at = from + HEX_PREFIX.length(); matches && at < to; at++) {
            matches = HexFormat.isHexDigit(text[at]);
        }
        return matches;
    }

    /** Appends the bytes that a binary value's text stands for. */
    public static void parse(byte[] text, int from, int to, Block out) {
        if (isHexSpelling(text, from, to)) {
            int start = from + HEX_PREFIX.length();
            out.append(HexFormat.of().parseHex(new String(text, start, to - start, UTF_8)));
        } else {
            out.append(text, from, to - from);
        }
    }

    /** In lower case, with dashes. */
    public static void appendUuid(byte[] bytes, int from, Block out) {
        int at = out.skip(UUID_LENGTH);
        byte[] text = out.bytes();
        long second = hexOf(Bytes.getInt(bytes, from + 4));
        long third = hexOf(Bytes.getInt(bytes, from + 8));
        Bytes.putLong(text, at, hexOf(Bytes.getInt(bytes, from)));
        Bytes.putLong(text, at + 8, second << 8 | '-');
        Bytes.putLong(text, at + 13, second >>> 32 << 8 | '-');
        Bytes.putLong(text, at + 18, third << 8 | '-');
        Bytes.putLong(text, at + 23, third >>> 32 << 8 | '-');
        Bytes.putLong(text, at + 28, hexOf(Bytes.getInt(bytes, from + 12)));
    }

    /** The eight hexadecimal digits of four bytes. Adding 6 to a digit carries exactly if it needs a letter. */
    private static long hexOf(int four) {
        long pairs = (four & 0xFFFFL) | (four & 0xFFFF0000L) << 16;
        long spread = (pairs | pairs << 8) & 0x00FF00FF00FF00FFL;
        long digits = (spread >>> 4 | spread << 8) & 0x0F * Bytes.LOW_BITS;
        long letters = (digits + 6 * Bytes.LOW_BITS) >>> 4 & Bytes.LOW_BITS;
        return digits + '0' * Bytes.LOW_BITS + letters * ('a' - '9' - 1);
    }

    public static void parseUuid(byte[] text, int from, int to, Block out) {
        UUID value = UUID.fromString(new String(text, from, to - from, UTF_8));
        int at = out.skip(UUID_BYTES);
        ByteBuffer.wrap(out.bytes(), at, UUID_BYTES)
                .putLong(value.getMostSignificantBits())
                .putLong(value.getLeastSignificantBits());
    }
}

package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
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
        ByteBuffer halves = ByteBuffer.wrap(bytes, from, UUID_BYTES);
        out.append(new UUID(halves.getLong(), halves.getLong()).toString());
    }

    public static void parseUuid(byte[] text, int from, int to, Block out) {
        UUID value = UUID.fromString(new String(text, from, to - from, UTF_8));
        int at = out.skip(UUID_BYTES);
        ByteBuffer.wrap(out.bytes(), at, UUID_BYTES)
                .putLong(value.getMostSignificantBits())
                .putLong(value.getLeastSignificantBits());
    }
}

package dev.tenon.internal.format.text;

import static dev.tenon.internal.data.row.Bytes.SEVEN_BITS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Bytes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;

/** Finds bytes that are not UTF-8. It passes what is plainly valid by the word, and leaves the rest to the JDK's decoder. */
public final class Utf8Check {
    private static final int STRIDE_BYTES = 32;
    private static final long UNUSUAL = -1;
    private static final long LOW_NIBBLES = 0x0F * Bytes.LOW_BITS;

    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer discarded = CharBuffer.allocate(STRIDE_BYTES);

    /** The position of the first invalid byte, or {@link Integer#MAX_VALUE}. The array needs its slack. */
    public int firstInvalid(byte[] bytes, int from, int to) {
        ByteBuffer rest = ByteBuffer.wrap(bytes).limit(to);
        for (int at = skipValid(bytes, from, to); at < to; at = skipValid(bytes, rest.position(), to)) {
            if (decoder.reset()
                    .decode(rest.position(at), discarded.clear(), true)
                    .isError()) {
                return rest.position();
            }
        }
        return Integer.MAX_VALUE;
    }

    /** Returns the start of a character, shortly before a fault, a character of four bytes, or the end. */
    private static int skipValid(byte[] bytes, int from, int to) {
        int at = from;
        // The high bit of each of the next bytes that must go on with a character.
        long owed = 0;
        while (at < to - STRIDE_BYTES) {
            if ((owed | highBitsOfStride(bytes, at)) == 0) {
                at += STRIDE_BYTES;
                continue;
            }
            long stillOwed = passUsualStride(bytes, at, owed);
            if (stillOwed != UNUSUAL) {
                owed = stillOwed;
                at += STRIDE_BYTES;
                continue;
            }
            for (int end = at + STRIDE_BYTES; at < end; at += Long.BYTES) {
                long word = Bytes.getLong(bytes, at);
                long leads = word & word << 1 & Bytes.HIGH_BITS;
                long longLeads = leads & word << 2;
                long followers = word & Bytes.HIGH_BITS & ~leads;
                long misplaced = followers ^ (owed | leads << 8 | longLeads << 16);
                if ((misplaced | doubtfulLeads(word, Bytes.getLong(bytes, at + 1), leads, longLeads)) != 0) {
                    return startOfCharacter(bytes, at, owed);
                }
                owed = leads >>> 56 | longLeads >>> 48;
            }
        }
        return startOfCharacter(bytes, at, owed);
    }

    /** Returns what is owed after a stride in which no lead byte limits the byte after it, as with most scripts. */
    private static long passUsualStride(byte[] bytes, int at, long owed) {
        long first = Bytes.getLong(bytes, at);
        long second = Bytes.getLong(bytes, at + 8);
        long third = Bytes.getLong(bytes, at + 16);
        long fourth = Bytes.getLong(bytes, at + 24);
        long unusual = unusualBits(first, owed)
                | unusualBits(second, owedAfter(first))
                | unusualBits(third, owedAfter(second))
                | unusualBits(fourth, owedAfter(third));
        return (unusual & Bytes.HIGH_BITS) == 0 ? owedAfter(fourth) & Bytes.HIGH_BITS : UNUSUAL;
    }

    /** Only the high bit of each byte counts, here and below. */
    private static long owedAfter(long word) {
        long leads = word & word << 1;
        return leads >>> 56 | (leads & word << 2) >>> 48;
    }

    /** Bytes that are out of place, and the leads C0, C1, E0, E1, and from ED up. */
    private static long unusualBits(long word, long owed) {
        long leads = word & word << 1;
        long misplaced = word ^ leads ^ (owed | leads << 8 | (leads & word << 2) << 16);
        long early = ~((word & 0x1E * Bytes.LOW_BITS) + SEVEN_BITS);
        long late = (word & SEVEN_BITS) + (0x80 - 0x6D) * Bytes.LOW_BITS;
        return misplaced | (leads & (early | late));
    }

    private static long highBitsOfStride(byte[] bytes, int at) {
        return Bytes.HIGH_BITS
                & (Bytes.getLong(bytes, at)
                        | Bytes.getLong(bytes, at + 8)
                        | Bytes.getLong(bytes, at + 16)
                        | Bytes.getLong(bytes, at + 24));
    }

    /** Those of four bytes or more, of a spelling that is too long, and of a surrogate. */
    private static long doubtfulLeads(long word, long nextBytes, long leads, long longLeads) {
        long notC0OrC1 = (word & 0x1E * Bytes.LOW_BITS) + SEVEN_BITS;
        long notE0 = (word & LOW_NIBBLES) + SEVEN_BITS;
        long notEd = ((word & LOW_NIBBLES) ^ 0x0D * Bytes.LOW_BITS) + SEVEN_BITS;
        long nextFromA0 = nextBytes << 2;
        return (leads & ~longLeads & ~notC0OrC1)
                | (longLeads & (word << 3 | ~(notE0 | nextFromA0) | (~notEd & nextFromA0)));
    }

    private static int startOfCharacter(byte[] bytes, int at, long owed) {
        // A lead byte is from -64 up.
        return owed == 0 ? at : bytes[at - 1] >= -64 ? at - 1 : at - 2;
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
}

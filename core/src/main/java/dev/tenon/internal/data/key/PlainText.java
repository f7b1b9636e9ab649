package dev.tenon.internal.data.key;

import static dev.tenon.internal.data.row.Bytes.SEVEN_BITS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Bytes;

/**
 * Copies the keys that need no normalising, and folds their case, by the word and by table. The tables are filled from
 * {@link LookAlike} as characters are met, so they cannot disagree with it. A race fills an entry twice, and no worse.
 */
final class PlainText {

    private static final long CONTROLS = Bytes.HIGH_BITS >>> 1;

    /** In place of a position, for text that is not plain. */
    static final int NOT_PLAIN = -1;

    private static final byte UNKNOWN = 0;
    private static final byte UNSETTLED = 1;
    private static final byte SETTLED = 2;
    private static final byte CASELESS = 3;

    /** By a character's first two bytes: what holds for it, or for all 64 of three bytes that start so. */
    private static final byte[] KINDS = new byte[1 << 12];

    /** For characters of two bytes, the two of its folded form; 1 if that has another length. */
    private static final char[] FOLDED = new char[1 << 11];

    private PlainText() {}

    /** Returns where the copy ends. Both arrays need their slack. */
    static int copy(byte[] text, int from, int to, byte[] target, int at) {
        long seen = copyWords(text, from, to - from, target, at);
        boolean isPlain = hasPlainEnds(text, from, to)
                && (seen == 0
                        || ((seen & CONTROLS) == 0 && (hasUsualLeads(text, from, to) || isSettled(text, from, to))));
        return isPlain ? at + to - from : NOT_PLAIN;
    }

    /** The same in folded case. */
    static int copyFolded(byte[] text, int from, int to, byte[] target, int at) {
        int end = at + to - from;
        long seen = 0;
        for (int done = 0; done < to - from; done += Long.BYTES) {
            long word = Bytes.getLong(text, from + done);
            long capitals = between(word & SEVEN_BITS, 'A', 'Z') & ~word;
            Bytes.putLong(target, at + done, word | (capitals & Bytes.HIGH_BITS) >>> 2);
            seen |= unusualBits(word) & Bytes.firstBytes(Math.min(Long.BYTES, to - from - done));
        }
        return hasPlainEnds(text, from, to) && (seen == 0 || foldInPlace(target, at, end)) ? end : NOT_PLAIN;
    }

    private static boolean hasPlainEnds(byte[] text, int from, int to) {
        return from < to && text[from] != ' ' && text[to - 1] != ' ';
    }

    /** Returns the high bits of all the bytes, and below them some of the {@link #CONTROLS} if there is any such. */
    private static long copyWords(byte[] text, int from, int length, byte[] target, int at) {
        long high = 0;
        long controls = 0;
        int done = 0;
        for (; length - done > Long.BYTES; done += Long.BYTES) {
            long word = Bytes.getLong(text, from + done);
            Bytes.putLong(target, at + done, word);
            high |= word;
            controls |= controlBits(word);
        }
        long tail = Bytes.getLong(text, from + done);
        Bytes.putLong(target, at + done, tail);
        long inTail = Bytes.firstBytes(length - done);
        return ((high | (tail & inTail)) & Bytes.HIGH_BITS)
                | ((controls | (controlBits(tail) & inTail)) & Bytes.HIGH_BITS) >>> 1;
    }

    /** It may look past the text, and then only leaves it to {@link #isSettled}. */
    private static boolean hasUsualLeads(byte[] text, int from, int to) {
        long others = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Bytes.getLong(text, at);
            others |= word & word << 1 & ~usualLeads(word);
        }
        return (others & Bytes.HIGH_BITS) == 0;
    }

    /** The high bit of each byte that is not printable ASCII. */
    private static long unusualBits(long word) {
        return (word | controlBits(word)) & Bytes.HIGH_BITS;
    }

    private static long controlBits(long word) {
        return ~(((word & SEVEN_BITS) + Bytes.LOW_BITS & SEVEN_BITS) + (0x7F - ' ') * Bytes.LOW_BITS | word);
    }

    /** The high bit of each byte from {@code at} on that is a control character or starts a longer one. */
    private static long leadBits(byte[] text, int at, int to) {
        long word = Bytes.getLong(text, at);
        return ((word & word << 1) | controlBits(word))
                & Bytes.HIGH_BITS
                & Bytes.firstBytes(Math.min(Long.BYTES, to - at));
    }

    /** Those that start only settled characters, in the scripts that are met most: Latin, Cyrillic and Han. */
    private static long usualLeads(long word) {
        long low = word & SEVEN_BITS;
        return word & (between(low, 0x43, 0x4B) | between(low, 0x50, 0x51) | between(low, 0x64, 0x69));
    }

    /** The high bit of each byte that is in a range, for bytes of seven bits. */
    private static long between(long low, int first, int last) {
        return (low + (0x80 - first) * Bytes.LOW_BITS) & ~(low + (0x7F - last) * Bytes.LOW_BITS);
    }

    private static boolean isSettled(byte[] text, int from, int to) {
        for (int word = from; word < to; word += Long.BYTES) {
            for (long leads = leadBits(text, word, to) & ~usualLeads(Bytes.getLong(text, word));
                    leads != 0;
                    leads &= leads - 1) {
                int at = word + (Long.numberOfTrailingZeros(leads) >>> 3);
                if (text[at] >= 0 || (kindAt(text, at) == UNSETTLED && !LookAlike.isSettled(CodePoints.at(text, at)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean foldInPlace(byte[] text, int from, int to) {
        for (int word = from; word < to; word += Long.BYTES) {
            for (long leads = leadBits(text, word, to); leads != 0; leads &= leads - 1) {
                int at = word + (Long.numberOfTrailingZeros(leads) >>> 3);
                int kind = text[at] >= 0 ? UNSETTLED : kindAt(text, at);
                if (kind != CASELESS && (kind == UNSETTLED || !foldPair(text, at))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean foldPair(byte[] text, int at) {
        if (CodePoints.lengthAt(text, at) != 2) {
            return false;
        }
        int codePoint = (text[at] & 0x1F) << 6 | (text[at + 1] & 0x3F);
        char pair = FOLDED[codePoint];
        if (pair == 0) {
            byte[] folded = LookAlike.fold(Character.toString(codePoint)).getBytes(UTF_8);
            pair = (char) (folded.length == 2 ? folded[0] << 8 | (folded[1] & 0xFF) : 1);
            FOLDED[codePoint] = pair;
        }
        text[at] = (byte) (pair >>> 8);
        text[at + 1] = (byte) pair;
        return pair != 1;
    }

    private static int kindAt(byte[] text, int at) {
        int index = (text[at] & 0x3F) << 6 | (text[at + 1] & 0x3F);
        int kind = KINDS[index];
        if (kind == UNKNOWN) {
            int length = CodePoints.lengthAt(text, at);
            int codePoint = CodePoints.at(text, at);
            kind = length == 2 ? kindOf(codePoint, 1) : length == 3 ? kindOf(codePoint & ~0x3F, 64) : UNSETTLED;
            KINDS[index] = (byte) kind;
        }
        return kind;
    }

    private static int kindOf(int first, int count) {
        int kind = CASELESS;
        for (int codePoint = first; codePoint < first + count; codePoint++) {
            if (!LookAlike.isSettled(codePoint)) {
                return UNSETTLED;
            }
            // Letters with no case are of this type, and so spare the folding.
            String character = Character.toString(codePoint);
            boolean keeps = Character.getType(codePoint) == Character.OTHER_LETTER
                    || LookAlike.fold(character).equals(character);
            kind = keeps ? kind : SETTLED;
        }
        return kind;
    }
}

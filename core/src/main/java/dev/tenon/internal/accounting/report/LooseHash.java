package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.type.Digits;

/**
 * A hash that is equal for most keys that differ only in case, accents, punctuation or the spelling of a number. It only
 * proposes pairs, which the match rules then judge.
 */
public final class LooseHash {
    /** For each byte, what to add to the hash, and in the low bits how far to turn it first. 0 passes the byte over. */
    private static final long[] STEPS = new long[256];

    /** In place of a step, for a byte that ends a part or starts a character that has to be looked up. */
    private static final long UNUSUAL = -1;

    private static final int TURN = 7;
    private static final int TURN_BITS = 8;

    /** Starts the characters from U+2000 to U+2FFF: dashes, quotation marks, currency signs and symbols. */
    private static final int SYMBOL_LEAD = 0xE2;

    static {
        for (int unit = 0; unit < STEPS.length; unit++) {
            boolean isUnusual =
                    (unit >= 0xC0 && unit < 0xE0) || unit == SYMBOL_LEAD || (byte) unit == CompositeKey.SEPARATOR;
            STEPS[unit] = isUnusual ? UNUSUAL : unit < 0x80 ? stepOf(unit) : stepOfLetter(unit << 16);
        }
        // It adds nothing, so leading zeros leave the hash at 0.
        STEPS['0'] = TURN;
    }

    /** The steps of the characters that take two bytes. They are made when the first such key comes. */
    private static final class TwoBytes {
        /** The letters from U+00C0 on without their accents, or a blank for one that has no such form. */
        private static final String UNACCENTED = "aaaaaa ceeeeiiiidnooooo ouuuuy saaaaaa ceeeeiiiidnooooo ouuuuy y"
                + "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkk llllll "
                + " llnnnnnn   oooooo  rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz ";

        static final long[] STEPS = new long[0x800];

        static {
            for (int character = 0x80; character < STEPS.length; character++) {
                int index = character - 0xC0;
                char plain = index >= 0 && index < UNACCENTED.length() ? UNACCENTED.charAt(index) : ' ';
                STEPS[character] = stepOf(plain == ' ' ? character : plain);
            }
        }
    }

    private LooseHash() {}

    private static long stepOf(int character) {
        return Character.isLetterOrDigit(character)
                ? stepOfLetter(Character.toLowerCase(Character.toUpperCase(character)))
                : 0;
    }

    private static long stepOfLetter(int letter) {
        return KeyHasher.mix(KeyHasher.mix(letter)) >>> (TURN_BITS + 1) << TURN_BITS | TURN;
    }

    public static long of(byte[] key) {
        return of(key, 0, key.length);
    }

    static long ofRow(byte[] bytes, int row) {
        return of(bytes, Row.keyStart(row), Row.firstSlot(bytes, row));
    }

    private static long of(byte[] bytes, int from, int to) {
        long parts = 0;
        long hash = 0;
        int at = from;
        while (at < to) {
            int unit = bytes[at++] & 0xFF;
            long step = STEPS[unit];
            if (step != UNUSUAL) {
                hash = take(hash, step);
            } else if ((byte) unit == CompositeKey.SEPARATOR) {
                parts = endPart(parts, hash, bytes, from, at - 1);
                hash = 0;
            } else if (unit == SYMBOL_LEAD) {
                at += 2;
            } else if (at < to) {
                int character = (unit & 0x1F) << 6 | (bytes[at++] & 0x3F);
                hash = take(character == 'ß' ? take(hash, STEPS['s']) : hash, TwoBytes.STEPS[character]);
            }
        }
        return endPart(parts, hash, bytes, from, to);
    }

    private static long take(long hash, long step) {
        return Long.rotateRight(hash, (int) step) + (step >>> TURN_BITS);
    }

    /** Takes back the zeros that end a fraction. */
    private static long endPart(long parts, long hash, byte[] bytes, int from, int end) {
        int at = end;
        while (at > from && bytes[at - 1] == '0') {
            at--;
        }
        int zeros = end - at;
        while (zeros > 0 && at > from && Digits.isDigit(bytes[at - 1])) {
            at--;
        }
        boolean isFraction = at > from && (bytes[at - 1] == '.' || bytes[at - 1] == ',');
        return KeyHasher.mix(parts + Long.rotateLeft(hash, isFraction ? zeros * TURN : 0) + 1);
    }
}

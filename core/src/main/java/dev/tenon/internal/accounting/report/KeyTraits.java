package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import java.io.Serializable;

/** What the characters of some keys allow. It rules out most hints before any work is spent on them. */
public final class KeyTraits implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int LOWER = 1;
    private static final int UPPER = 1 << 1;
    private static final int NON_ASCII = 1 << 2;
    private static final int COMMA = 1 << 3;
    private static final int DATE_MARK = 1 << 4;
    private static final int NUMBER_MARK = 1 << 5;
    private static final int NOT_IN_NUMBER = 1 << 6;
    private static final int ODD_NUMBER = 1 << 7;

    private static final byte[] TRAITS = new byte[256];

    static {
        for (int character = 0; character < TRAITS.length; character++) {
            TRAITS[character] = (byte) ((character >= 'a' && character <= 'z' ? LOWER : 0)
                    | (character >= 'A' && character <= 'Z' ? UPPER : 0)
                    | (character >= 0x80 ? NON_ASCII : 0)
                    | (character == ',' ? COMMA : 0)
                    | ("-/. ".indexOf(character) >= 0 ? DATE_MARK : 0)
                    | ("+.,eE ".indexOf(character) >= 0 ? NUMBER_MARK : 0)
                    | ("0123456789+-.,eE ".indexOf(character) < 0 ? NOT_IN_NUMBER : 0));
        }
    }

    private int seen;

    void note(byte[] key) {
        for (int start = 0, end = 0; start < key.length; start = ++end) {
            int part = 0;
            for (; end < key.length && key[end] != CompositeKey.SEPARATOR; end++) {
                part |= TRAITS[key[end] & 0xFF];
            }
            int firstDigit = key[start] == '-' ? start + 1 : start;
            boolean leadingZero = firstDigit < end && key[firstDigit] == '0' && end - start > 1;
            boolean odd = (part & NOT_IN_NUMBER) == 0 && (leadingZero || (part & NUMBER_MARK) != 0);
            seen |= part | (odd ? ODD_NUMBER : 0);
        }
    }

    public void add(KeyTraits other) {
        seen |= other.seen;
    }

    public boolean mayDifferInCase() {
        return (seen & NON_ASCII) != 0 || (seen & (LOWER | UPPER)) == (LOWER | UPPER);
    }

    /** Whether a part may be a number that is not spelled as a plain integer. */
    public boolean hasOddNumber() {
        return (seen & ODD_NUMBER) != 0;
    }

    public boolean hasComma() {
        return (seen & COMMA) != 0;
    }

    public boolean hasDateMark() {
        return (seen & DATE_MARK) != 0;
    }
}

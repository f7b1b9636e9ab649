package dev.tenon.internal.accounting.hint;

import java.util.List;

/** The kinds of character in a text, as a set of bits. */
final class Characters {
    static final int DIGIT = 1;
    static final int LETTER = 1 << 1;

    /** A sign, a point, a comma or a space, as numbers have them. */
    static final int MARK = 1 << 2;

    static final int OTHER = 1 << 3;

    private Characters() {}

    static int kindOf(char character) {
        if (character >= '0' && character <= '9') {
            return DIGIT;
        }
        boolean isLetter = Character.isLetter(character) || Character.isSurrogate(character);
        return isLetter ? LETTER : "+-., ".indexOf(character) >= 0 ? MARK : OTHER;
    }

    static int in(String text) {
        int kinds = 0;
        for (int index = 0; index < text.length(); index++) {
            kinds |= kindOf(text.charAt(index));
        }
        return kinds;
    }

    static int in(List<String> texts) {
        int kinds = 0;
        for (String text : texts) {
            kinds |= in(text);
        }
        return kinds;
    }

    static boolean has(String text, int kind) {
        return (in(text) & kind) != 0;
    }

    /** Whether it is a number with at most a sign before it, and marks among its digits. */
    static boolean isNumeral(String text) {
        return (in(text) | MARK) == (DIGIT | MARK) && text.lastIndexOf('-') <= 0 && text.indexOf(' ') < 0;
    }
}

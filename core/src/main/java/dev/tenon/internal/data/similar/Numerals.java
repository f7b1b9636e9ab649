package dev.tenon.internal.data.similar;

import java.util.List;

/** Words that are numbers: digits of any script, the Roman numerals that number kings and sequels, and Han digits. */
final class Numerals {
    static final long NONE = -1;

    private static final String HAN = "〇一二三四五六七八九十";
    private static final List<String> ROMAN_UNITS = List.of("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");
    private static final int MAX_ROMAN_TENS = 3;

    private Numerals() {}

    /** The word's value, or something as telling if it is too large; else {@link #NONE}. */
    static long valueOf(int[] letters, int from, int to) {
        int first = letters[from];
        if (first >= 'a' && first <= 'z') {
            return first == 'i' || first == 'v' || first == 'x' ? roman(letters, from, to) : NONE;
        }
        if (!Character.isDigit(first)) {
            return HAN.indexOf(first);
        }
        long value = 0;
        for (int at = from; at < to; at++) {
            value = 10 * value + Character.digit(letters[at], 10);
        }
        return value & Long.MAX_VALUE;
    }

    private static long roman(int[] letters, int from, int to) {
        for (int at = from; at < to; at++) {
            if (letters[at] != 'i' && letters[at] != 'v' && letters[at] != 'x') {
                return NONE;
            }
        }
        int tens = 0;
        while (from + tens < to && tens < MAX_ROMAN_TENS && letters[from + tens] == 'x') {
            tens++;
        }
        int units = ROMAN_UNITS.indexOf(new String(letters, from + tens, to - from - tens));
        return units < 0 ? NONE : 10 * tens + units;
    }
}

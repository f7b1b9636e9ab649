package dev.tenon.internal.data.key;

import java.text.Normalizer;
import java.util.Locale;

/** The Unicode rules for text that looks the same. */
public final class LookAlike {
    private static final int DOTLESS_I = 0x131;

    private LookAlike() {}

    /** Without invisible characters or surrounding blanks and controls, with plain spaces, and composed. */
    public static String normalize(String text) {
        StringBuilder visible = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (!isInvisible(character)) {
                visible.append(isSpace(character) ? ' ' : character);
            }
        }
        int from = 0;
        int to = visible.length();
        while (from < to && isBlank(visible.charAt(from))) {
            from++;
        }
        while (from < to && isBlank(visible.charAt(to - 1))) {
            to--;
        }
        String trimmed = visible.substring(from, to);
        return isAscii(trimmed) ? trimmed : NormalForms.of(trimmed, Normalizer.Form.NFC);
    }

    /** Full case folding, the same in every locale. The JDK has none, but a round trip through upper case gives it. */
    public static String fold(String text) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String decomposed = NormalForms.of(text, Normalizer.Form.NFD);
        StringBuilder folded = new StringBuilder(decomposed.length());
        // One character at a time, or a sigma would fold by its place in the word.
        for (int index = 0; index < decomposed.length(); index = decomposed.offsetByCodePoints(index, 1)) {
            int codePoint = decomposed.codePointAt(index);
            if (codePoint < 0x80 || codePoint == DOTLESS_I) {
                folded.appendCodePoint(Character.toLowerCase(codePoint));
            } else {
                String lower = Character.toString(Character.toLowerCase(codePoint));
                folded.append(lower.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
            }
        }
        return NormalForms.of(folded, Normalizer.Form.NFC);
    }

    /** Whether text of only such characters, with no blank at either end, is already normal. */
    static boolean isSettled(int codePoint) {
        if (codePoint < 0x300) {
            return codePoint != 0 && (codePoint < 0x80 || codePoint > 0xA0) && codePoint != 0xAD;
        }
        return (codePoint >= 0x388 && codePoint <= 0x482) // Greek and Cyrillic letters
                || (codePoint >= 0x5D0 && codePoint <= 0x5EA) // Hebrew letters
                || (codePoint >= 0x621 && codePoint <= 0x64A) // Arabic letters
                || (codePoint >= 0x900 && codePoint <= 0x94D && codePoint != 0x93C) // Devanagari, but for the nukta
                || (codePoint >= 0xE00
                        && codePoint <= 0xE47
                        && (codePoint < 0xE38 || codePoint > 0xE3A)) // Thai, but for tones
                || (codePoint >= 0x1E00 && codePoint <= 0x1EFF) // Vietnamese and other Latin letters
                || (codePoint >= 0x2010 && codePoint <= 0x2027) // dashes and quotation marks
                || (codePoint >= 0xFF01 && codePoint <= 0xFF9D) // full-width and half-width forms
                || (codePoint >= 0x3001 && codePoint <= 0x3029) // Chinese and Japanese punctuation
                || (codePoint >= 0x3041 && codePoint <= 0x3096) // hiragana
                || (codePoint >= 0x30A0 && codePoint <= 0x30FF) // katakana
                || (codePoint >= 0x3400 && codePoint <= 0x9FFF) // Han
                || (codePoint >= 0xAC00 && codePoint <= 0xD7A3); // Hangul syllables
    }

    private static boolean isBlank(char character) {
        return character == ' ' || Character.isISOControl(character);
    }

    private static boolean isSpace(char character) {
        return Character.getType(character) == Character.SPACE_SEPARATOR;
    }

    private static boolean isInvisible(char character) {
        return switch (character) {
            case 0, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF -> true;
            default -> false;
        };
    }

    /** Spares the usual run from loading the normaliser's tables. */
    private static boolean isAscii(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}

package dev.tenon.internal.format.survey;

import dev.tenon.internal.data.row.BadRowException;
import java.util.Locale;

/** JSON and xlsx escape text as UTF-16, so both can spell half a character, which UTF-8 cannot. */
public final class Surrogates {
    private Surrogates() {}

    /** Throws where {@link String#getBytes} would put a question mark. */
    public static String requirePaired(String text) {
        for (int index = 0; index < text.length(); ) {
            index += Character.charCount(requireWhole(text.codePointAt(index)));
        }
        return text;
    }

    public static int requireWhole(int codePoint) {
        if (isHalf(codePoint)) {
            throw new BadRowException("the text has half of a character (the lone surrogate U+"
                    + Integer.toHexString(codePoint).toUpperCase(Locale.ROOT) + "), as if it was cut short");
        }
        return codePoint;
    }

    public static boolean isHalf(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }
}

package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.survey.Surrogates;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How xlsx spells a character that XML cannot hold: {@code _x0001_}. */
final class Escapes {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    /** An underscore is escaped whatever follows the digits, since the next escape may supply the closing one. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private Escapes() {}

    static String decode(String stored) {
        if (!stored.contains("_x")) {
            return stored;
        }
        return Surrogates.requirePaired(ESCAPE.matcher(stored)
                .replaceAll(escape ->
                        Matcher.quoteReplacement(String.valueOf((char) HexFormat.fromHexDigits(escape.group(1))))));
    }

    static String encode(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(unsafe -> "_x"
                        + HexFormat.of()
                                .withUpperCase()
                                .toHexDigits(unsafe.group().charAt(0)) + "_");
    }
}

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

    /** For an element's text or an attribute's value. */
    static String asXml(String text) {
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next < ' ' || next >= 0xFFFE || "_&<>\"".indexOf(next) >= 0) {
                return markup(encode(text));
            }
        }
        return text;
    }

    /** For text that came from XML, and so has no character that XML cannot hold. */
    static String markup(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String encode(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(unsafe -> "_x"
                        + HexFormat.of()
                                .withUpperCase()
                                .toHexDigits(unsafe.group().charAt(0)) + "_");
    }
}

package dev.tenon.internal.format.json;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.survey.Surrogates;
import dev.tenon.internal.format.text.JsonSpeller;
import java.util.HexFormat;

/** Turns text that is known to be valid JSON into values. */
final class JsonText {
    /** A backslash, a {@code u} and four digits. */
    static final int UNIT_BYTES = 6;

    private JsonText() {}

    /**
     * Appends the content of the string whose quote is at {@code from}.
     *
     * @throws BadRowException if it has half of a character
     */
    static void appendContent(byte[] json, int from, int to, Block out) {
        appendString(json, from, to, /* staysJson= */ false, out);
    }

    /** Appends an object or an array as {@link JsonSpeller} would spell it. It throws as {@link #appendContent} does. */
    static void appendCompact(byte[] json, int from, int to, Block out) {
        out.reserve(to - from);
        for (int at = from; at < to; ) {
            byte next = json[at];
            if (next == '"') {
                out.append(next);
                at = appendString(json, at, to, /* staysJson= */ true, out);
                out.append(next);
            } else if (next == 'N' || next == 'I' || ((next == '-' || next == '+') && json[at + 1] == 'I')) {
                out.append('"' + notFinite(next) + '"');
                do {
                    at++;
                } while (Character.isLetter(json[at]));
            } else {
                if (next > ' ') {
                    out.append(next);
                }
                at++;
            }
        }
    }

    /** The one spelling of the number that starts so, and is not finite. */
    static String notFinite(byte first) {
        return first == 'N' ? "NaN" : first == '-' ? "-Infinity" : "Infinity";
    }

    /** Returns where the string ends. */
    private static int appendString(byte[] json, int from, int to, boolean staysJson, Block out) {
        int at = JsonSpeller.copyPlain(json, from + 1, to, out);
        while (json[at] != '"') {
            int codePoint = codePointAt(json, at);
            if (staysJson && JsonSpeller.mustEscape(codePoint)) {
                JsonSpeller.appendEscape(codePoint, out);
            } else {
                appendUtf8(Surrogates.requireWhole(codePoint), out);
            }
            at = JsonSpeller.copyPlain(json, at + escapeLength(json, at, codePoint), to, out);
        }
        return at + 1;
    }

    /** What the escape at {@code at} stands for, which may be a lone surrogate; negative if it is no escape. */
    static int codePointAt(byte[] json, int at) {
        byte letter = json[at + 1];
        if (letter != 'u') {
            return letter == '/' ? letter : JsonSpeller.escapedBy(letter);
        }
        int unit = unitAt(json, at);
        int next = at + UNIT_BYTES;
        if (unit >= 0 && Character.isHighSurrogate((char) unit) && json[next] == '\\' && json[next + 1] == 'u') {
            int low = unitAt(json, next);
            return low >= 0 && Character.isLowSurrogate((char) low)
                    ? Character.toCodePoint((char) unit, (char) low)
                    : unit;
        }
        return unit;
    }

    static int escapeLength(byte[] json, int at, int codePoint) {
        return json[at + 1] == 'u' ? UNIT_BYTES * Character.charCount(codePoint) : 2;
    }

    private static int unitAt(byte[] json, int at) {
        return digit(json[at + 2]) << 12 | digit(json[at + 3]) << 8 | digit(json[at + 4]) << 4 | digit(json[at + 5]);
    }

    private static int digit(byte character) {
        return HexFormat.isHexDigit(character & 0xFF) ? HexFormat.fromHexDigit(character) : -1;
    }

    private static void appendUtf8(int codePoint, Block out) {
        int followers = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        out.append((byte) (followers == 0 ? codePoint : 0xFF80 >> followers | codePoint >> (6 * followers)));
        while (followers-- > 0) {
            out.append((byte) (0x80 | (codePoint >> (6 * followers) & 0x3F)));
        }
    }
}

package dev.tenon.internal.format.text;

import static dev.tenon.internal.data.row.Bytes.SEVEN_BITS;

import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;

/** Writes values as compact JSON. It escapes only what it must: the quote, the backslash and control characters. */
public final class JsonSpeller {
    private static final Value NULL = Value.of(Kind.TEXT, "null");
    private static final String SHORTLY_ESCAPED = "\"\\\b\f\n\r\t";
    private static final String SHORT_ESCAPES = "\"\\bfnrt";
    private static final String HEX_DIGITS = "0123456789ABCDEF";

    private JsonSpeller() {}

    /** What ends a row's object. In an array, the writer drops the last row's comma. */
    public static String closingOf(Format format) {
        return format == Format.JSON ? "}," : "}";
    }

    /** A member's name with its colon, after some punctuation. */
    public static Value name(String before, String name) {
        Value text = Value.of(Kind.TEXT, name);
        Block spelled = new Block(before.length() + text.length() + "\"\":".length());
        spelled.append(before);
        appendString(text, spelled);
        spelled.append((byte) ':');
        text.set(Kind.TEXT, spelled.bytes(), 0, spelled.length());
        return text;
    }

    public static void append(Value value, Block out) {
        if (value.isNull()) {
            appendAsItIs(NULL, out);
        } else if (isJsonAlready(value)) {
            appendAsItIs(value, out);
        } else {
            appendString(value, out);
        }
    }

    /** JSON has no NaN or Infinity, so they become strings. */
    private static boolean isJsonAlready(Value value) {
        return value.kind() == Kind.NUMBER
                ? value.bytes()[value.to() - 1] <= '9'
                : value.kind() == Kind.BOOLEAN || value.kind() == Kind.NESTED;
    }

    public static void appendAsItIs(Value json, Block out) {
        int at = out.skip(json.length());
        Bytes.copy(json.bytes(), json.from(), out.bytes(), at, json.length());
    }

    private static void appendString(Value value, Block out) {
        byte[] text = value.bytes();
        int to = value.to();
        out.reserve(value.length() + 2);
        out.append((byte) '"');
        for (int at = copyPlain(text, value.from(), to, out); at < to; at = copyPlain(text, at + 1, to, out)) {
            appendEscape(text[at], out);
        }
        out.append((byte) '"');
    }

    /** Copies up to the first byte that a string must escape, and returns where it stopped. */
    public static int copyPlain(byte[] text, int from, int to, Block out) {
        byte[] target = out.reserve(to - from);
        int shift = out.length() - from;
        int at = from;
        long specials;
        do {
            long word = Bytes.getLong(text, at);
            Bytes.putLong(target, at + shift, word);
            specials = specials(word);
            at += Long.numberOfTrailingZeros(specials) >>> 3;
        } while (specials == 0 && at < to);
        at = Math.min(at, to);
        out.setLength(at + shift);
        return at;
    }

    /** The high bit of each byte that a string must escape. */
    public static long specials(long word) {
        long low = word & SEVEN_BITS;
        // Flipping one bit puts the quote just above the control characters, and the blank above it.
        long aboveQuote = (low ^ 0x02 * Bytes.LOW_BITS) + (0x7F - ' ') * Bytes.LOW_BITS;
        long notBackslash = (low ^ '\\' * Bytes.LOW_BITS) + SEVEN_BITS;
        return ~((aboveQuote & notBackslash) | word) & Bytes.HIGH_BITS;
    }

    public static boolean mustEscape(int codePoint) {
        return codePoint < ' ' || codePoint == '"' || codePoint == '\\';
    }

    /** For a character that it {@link #mustEscape}. */
    public static void appendEscape(int character, Block out) {
        int place = SHORTLY_ESCAPED.indexOf(character);
        out.append((byte) '\\');
        if (place >= 0) {
            out.append((byte) SHORT_ESCAPES.charAt(place));
        } else {
            out.append((byte) 'u');
            for (int shift = 12; shift >= 0; shift -= 4) {
                out.append((byte) HEX_DIGITS.charAt(character >> shift & 15));
            }
        }
    }

    /** The character that {@link #appendEscape} writes as a backslash and this letter, or -1. */
    public static int escapedBy(byte letter) {
        int place = SHORT_ESCAPES.indexOf(letter);
        return place < 0 ? -1 : SHORTLY_ESCAPED.charAt(place);
    }
}

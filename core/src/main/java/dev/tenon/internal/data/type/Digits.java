package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;

/**
 * Decimal digits to and from bytes. Every array needs its slack. The JDK parses only strings, and making one for each
 * integer slows a join by a fifth.
 */
public final class Digits {
    /** Any number of this many digits fits a long. */
    public static final int LONG_DIGITS = 18;

    /** What a parse gives for text that it does not take. */
    public static final long NONE = -1;

    /** The most characters that a long has, with its sign and a point. */
    public static final int MAX_LENGTH = 21;

    private static final long ZEROS = '0' * Bytes.LOW_BITS;
    private static final long POINTS = '.' * Bytes.LOW_BITS;
    private static final int WORD_LIMIT = 100_000_000;
    private static final long[] POWERS = new long[LONG_DIGITS + 1];

    static {
        POWERS[0] = 1;
        for (int exponent = 1; exponent < POWERS.length; exponent++) {
            POWERS[exponent] = POWERS[exponent - 1] * 10;
        }
    }

    private Digits() {}

    public static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    public static void append(long value, Block out) {
        out.setLength(put(value, out.reserve(MAX_LENGTH), out.length()));
    }

    /** Puts a number into an array with room for {@link #MAX_LENGTH} bytes, and returns where it ends. */
    public static int put(long value, byte[] text, int at) {
        if (value < 0 || value >= WORD_LIMIT) {
            return putLonger(value, text, at);
        }
        long digits = digitsOf((int) value);
        int zeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
        Bytes.putLong(text, at, (digits | ZEROS) >>> (zeros << 3));
        return at + Long.BYTES - zeros;
    }

    private static int putLonger(long value, byte[] text, int at) {
        text[at] = '-';
        int start = value < 0 ? at + 1 : at;
        long high = Math.abs(value / WORD_LIMIT);
        int low = (int) Math.abs(value % WORD_LIMIT);
        if (high == 0) {
            return put(low, text, start);
        }
        int end = put(high, text, start);
        Bytes.putLong(text, end, eight(low));
        return end + Long.BYTES;
    }

    /** The eight characters of a number below 100,000,000, with zeros before it, and the first in the lowest byte. */
    static long eight(int value) {
        return digitsOf(value) | ZEROS;
    }

    /** Each step splits all the lanes of a word in two, dividing by a multiplication that is exact in that range. */
    private static long digitsOf(int value) {
        long fours = value / 10_000 | (long) (value % 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
        long pairs = (fours - 100 * hundreds) << 16 | hundreds;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return (pairs - 10 * tens) << 8 | tens;
    }

    /** Appends a separator and exactly {@code count} digits of a value that is not negative and has no more. */
    public static void appendPadded(char separator, long value, int count, Block out) {
        int start = out.length();
        // The leading 1 keeps the zeros after it, and makes room for the separator.
        append(POWERS[count] + value, out);
        out.bytes()[start] = (byte) separator;
    }

    /** Appends a value with {@code scale} digits after the point, at most {@link #LONG_DIGITS}. */
    public static void appendScaled(long unscaled, int scale, Block out) {
        out.setLength(putScaled(unscaled, scale, out.reserve(MAX_LENGTH), out.length()));
    }

    /** The same as {@link #put} does it. */
    public static int putScaled(long unscaled, int scale, byte[] text, int at) {
        if (scale == 0) {
            return put(unscaled, text, at);
        }
        if (unscaled < 0 || unscaled >= WORD_LIMIT || scale >= Long.BYTES) {
            return putLongerScaled(unscaled, scale, text, at);
        }
        long digits = digitsOf((int) unscaled);
        int wholeDigits = Long.BYTES - scale;
        int zeros = Math.min(Long.numberOfTrailingZeros(digits) >>> 3, wholeDigits - 1);
        int point = at + wholeDigits - zeros;
        Bytes.putLong(text, at, (digits | ZEROS) >>> (zeros << 3));
        Bytes.putLong(text, point, (digits | ZEROS) >>> (wholeDigits << 3) << Byte.SIZE | '.');
        return point + 1 + scale;
    }

    private static int putLongerScaled(long unscaled, int scale, byte[] text, int at) {
        text[at] = '-';
        long whole = unscaled / POWERS[scale];
        int point = put(Math.abs(whole), text, unscaled < 0 ? at + 1 : at);
        // The leading 1 keeps the zeros after it, and makes room for the point.
        int end = put(POWERS[scale] + Math.abs(unscaled - whole * POWERS[scale]), text, point);
        text[point] = '.';
        return end;
    }

    /** Appends a point and the digits of a fraction without their trailing zeros, or nothing if it is zero. */
    public static void appendFraction(long fraction, int scale, Block out) {
        if (fraction != 0) {
            appendPadded('.', fraction, scale, out);
            int end = out.length();
            while (out.bytes()[end - 1] == '0') {
                end--;
            }
            out.setLength(end);
        }
    }

    /** The value of 1 to {@link #LONG_DIGITS} digits, or {@link #NONE}. */
    public static long parse(byte[] text, int from, int to) {
        int count = to - from;
        if (count > 0 && count <= Long.BYTES) {
            return valueOf(Bytes.getLong(text, from), count);
        }
        return count > 0 && count <= LONG_DIGITS ? parseLonger(text, from, to) : NONE;
    }

    /** The value of the digits on both sides of {@code point}, as if it were not there, or {@link #NONE}. */
    public static long parseAround(byte[] text, int from, int point, int to) {
        long whole = parse(text, from, point);
        if (point == to) {
            return whole;
        }
        long fraction = parse(text, point + 1, to);
        boolean taken = whole != NONE && fraction != NONE && to - from - 1 <= LONG_DIGITS;
        return taken ? whole * POWERS[to - point - 1] + fraction : NONE;
    }

    /** Where the first decimal point is, or else {@code to}. */
    public static int findPoint(byte[] text, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long difference = Bytes.getLong(text, at) ^ POINTS;
            long found = (difference - Bytes.LOW_BITS) & ~difference & Bytes.HIGH_BITS;
            if (found != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return to;
    }

    private static long parseLonger(byte[] text, int from, int to) {
        int leading = (to - from - 1) % Long.BYTES + 1;
        long value = valueOf(Bytes.getLong(text, from), leading);
        for (int at = from + leading; at < to && value != NONE; at += Long.BYTES) {
            long low = valueOf(Bytes.getLong(text, at), Long.BYTES);
            value = low == NONE ? NONE : value * WORD_LIMIT + low;
        }
        return value;
    }

    /** The value of the first 1 to 8 characters in a word, or {@link #NONE}. */
    private static long valueOf(long characters, int count) {
        long digits = (characters ^ ZEROS) << (-count << 3);
        // Adding 0x76 carries into a byte's high bit exactly when the byte is above nine.
        if (((digits | (digits + 0x76 * Bytes.LOW_BITS)) & Bytes.HIGH_BITS) != 0) {
            return NONE;
        }
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
    }
}

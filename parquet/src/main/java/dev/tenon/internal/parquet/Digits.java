package dev.tenon.internal.parquet;

import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Bytes;

/** Decimal digits to and from bytes, eight at a time and without objects. Every array needs its slack. */
final class Digits {
    /** Any number of this many digits fits a long. */
    static final int LONG_DIGITS = 18;

    /** What a parse gives for text that it does not take. */
    static final long NONE = -1;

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

    static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    static void append(long value, Block out) {
        if (value >= 0) {
            appendUnsigned(value, out);
        } else {
            out.append((byte) '-');
            appendUnsigned(-value, out);
        }
    }

    static void appendUnsigned(long value, Block out) {
        if (value >= 0 && value < WORD_LIMIT) {
            long digits = spread(value);
            int leadingZeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
            appendLast(digits, Long.BYTES - leadingZeros, out);
        } else {
            // Halving first makes the division right for values of 2^63 and more.
            long high = (value >>> 1) / (WORD_LIMIT / 2);
            appendUnsigned(high, out);
            appendLast(spread(value - high * WORD_LIMIT), Long.BYTES, out);
        }
    }

    /** Appends exactly {@code count} digits of a value that is not negative and has no more. */
    static void appendPadded(long value, int count, Block out) {
        if (count > Long.BYTES) {
            appendPadded(value / WORD_LIMIT, count - Long.BYTES, out);
            appendLast(spread(value % WORD_LIMIT), Long.BYTES, out);
        } else {
            appendLast(spread(value), count, out);
        }
    }

    /** Appends a value with {@code scale} digits after the point, at most {@link #LONG_DIGITS}. */
    static void appendScaled(long unscaled, int scale, Block out) {
        if (scale == 0) {
            append(unscaled, out);
            return;
        }
        if (unscaled < 0) {
            out.append((byte) '-');
        }
        long whole = unscaled / POWERS[scale];
        appendUnsigned(Math.abs(whole), out);
        out.append((byte) '.');
        appendPadded(Math.abs(unscaled - whole * POWERS[scale]), scale, out);
    }

    /** Appends a point and the digits of a fraction without their trailing zeros, or nothing if it is zero. */
    static void appendFraction(long fraction, int scale, Block out) {
        if (fraction != 0) {
            out.append((byte) '.');
            appendPadded(fraction, scale, out);
            int end = out.length();
            while (out.bytes()[end - 1] == '0') {
                end--;
            }
            out.setLength(end);
        }
    }

    /** The value of 1 to {@link #LONG_DIGITS} digits, or {@link #NONE}. */
    static long parse(byte[] text, int from, int to) {
        int count = to - from;
        if (count > 0 && count <= Long.BYTES) {
            return valueOf(Bytes.getLong(text, from), count);
        }
        return count > 0 && count <= LONG_DIGITS ? parseLonger(text, from, to) : NONE;
    }

    /** The value of the digits on both sides of {@code point}, as if it were not there, or {@link #NONE}. */
    static long parseAround(byte[] text, int from, int point, int to) {
        long whole = parse(text, from, point);
        if (point == to) {
            return whole;
        }
        long fraction = parse(text, point + 1, to);
        boolean taken = whole != NONE && fraction != NONE && to - from - 1 <= LONG_DIGITS;
        return taken ? whole * POWERS[to - point - 1] + fraction : NONE;
    }

    /** Where the first decimal point is, or else {@code to}. */
    static int findPoint(byte[] text, int from, int to) {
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
    static long valueOf(long characters, int count) {
        long digits = (characters ^ ZEROS) << (-count << 3);
        // Adding 0x76 carries into a byte's high bit exactly when the byte is above nine.
        if (((digits | (digits + 0x76 * Bytes.LOW_BITS)) & Bytes.HIGH_BITS) != 0) {
            return NONE;
        }
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
    }

    /** The eight digits of a value, one in each byte. The multiplications divide all lanes by 100, then by 10. */
    private static long spread(long value) {
        long high = (int) value / 10_000;
        long fours = high | (value - high * 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - hundreds * 100) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (pairs - tens * 10) << 8;
    }

    private static void appendLast(long digits, int count, Block out) {
        Plain.append((digits | ZEROS) >>> (-count << 3), count, out);
    }
}

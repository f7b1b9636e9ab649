package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.TimeReader;

/**
 * Spells values so that their bytes, taken as unsigned, are in the one order: blanks, numbers, times of day, instants,
 * words. The first byte gives the kind, and a number's sign and size too, so that eight bytes mostly settle a comparison.
 */
public final class OrderBytes {
    /** A number with this many whole digits, or up to {@link #SIZES} more, has its size in its first byte. */
    static final int LEAST_SIZE = -20;

    static final int SIZES = 64;

    static final int BLANK = 0x01;
    static final int NEGATIVE_INFINITY = 0x02;

    /** Larger numbers follow it, and their negatives lie as far before it. */
    static final int ZERO = 0x50;

    static final int INFINITY = 0xA0;
    static final int NAN = 0xA1;
    static final int TIME_OF_DAY = 0xB0;

    /** For the instants within 17,000 years of 1970. The bytes either side of it are for the others. */
    static final int INSTANT = 0xC0;

    static final int INSTANT_BYTES = 5;
    static final long INSTANT_REACH = 1L << (INSTANT_BYTES * Byte.SIZE - 1);
    private static final int WORD = 0xD0;

    private OrderBytes() {}

    /** Two digits to a byte, each one higher than it is, and every bit turned over for a negative number. */
    public static void appendNumber(NumberReader number, Block out) {
        int sign = number.signum();
        long size = number.wholeDigits() - LEAST_SIZE;
        out.append((byte) (ZERO + sign * (2 + Math.max(-1, Math.min(SIZES, size)))));
        if (sign == 0) {
            return;
        }
        if (size < 0 || size >= SIZES) {
            appendBigEndian(sign * size ^ Long.MIN_VALUE, Long.BYTES, out);
        }
        int count = number.significantDigits();
        int flip = sign < 0 ? 0xFF : 0;
        // A negative number needs an end mark, since it is above those that it is the start of.
        int length = sign < 0 ? count / 2 + 1 : (count + 1) / 2;
        int at = out.skip(length);
        byte[] bytes = out.bytes();
        for (int digit = 0; digit < 2 * length; digit += 2) {
            int high = digit < count ? number.digit(digit) + 1 : 0;
            int low = digit + 1 < count ? number.digit(digit + 1) + 1 : 0;
            bytes[at++] = (byte) ((high << 4 | low) ^ flip);
        }
    }

    public static void appendNotFinite(double value, Block out) {
        out.append((byte) (Double.isNaN(value) ? NAN : value > 0 ? INFINITY : NEGATIVE_INFINITY));
    }

    public static void appendTime(TimeReader time, Block out) {
        if (time.form() == TimeReader.Form.TIME) {
            out.append((byte) TIME_OF_DAY);
            appendBigEndian(time.nanoOfUtcDay(), 6, out);
        } else {
            appendInstant(time.epochSecond(), time.nanoOfSecond(), out);
        }
    }

    static void appendInstant(long epochSecond, int nanos, Block out) {
        if (Math.abs(epochSecond) < INSTANT_REACH) {
            out.append((byte) INSTANT);
            appendBigEndian(epochSecond + INSTANT_REACH, INSTANT_BYTES, out);
        } else {
            out.append((byte) (INSTANT + Long.signum(epochSecond)));
            appendBigEndian(epochSecond, Long.BYTES, out);
        }
        if (nanos != 0) {
            appendBigEndian((long) nanos << 2, Integer.BYTES, out);
        }
    }

    /** The word's own bytes are to follow. */
    public static void beginWord(Block out) {
        out.append((byte) WORD);
    }

    /** The blanks themselves may follow. */
    public static void beginBlank(Block out) {
        out.append((byte) BLANK);
    }

    /** Appends the low bytes of a number, so that they sort as it does when it has no sign. */
    public static void appendBigEndian(long value, int length, Block out) {
        int at = out.skip(length);
        Bytes.putLong(out.bytes(), at, Long.reverseBytes(value << (-length << 3)));
    }
}

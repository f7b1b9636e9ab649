package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Prints decimals with all the places of their scale, and parses typed numbers back into whole numbers of that scale. */
public final class Decimals {
    /** What {@link #parseShort} gives for text that it does not take. */
    public static final long NOT_SHORT = Long.MIN_VALUE;

    private Decimals() {}

    /** Appends a value whose unscaled digits are one or more bytes of big-endian two's complement. */
    public static void appendBigEndian(byte[] bytes, int from, int length, int scale, Block out) {
        long unscaled = bytes[from];
        boolean fitsLong = scale <= Digits.LONG_DIGITS;
        for (int at = from + 1; fitsLong && at < from + length; at++) {
            fitsLong = unscaled << Byte.SIZE >> Byte.SIZE == unscaled;
            unscaled = unscaled << Byte.SIZE | (bytes[at] & 0xFF);
        }
        if (fitsLong) {
            Digits.appendScaled(unscaled, scale, out);
        } else {
            out.append(new BigDecimal(new BigInteger(bytes, from, length), scale).toPlainString());
        }
    }

    /** The unscaled value of a plain decimal that is sure to fit both the type and a long; else {@link #NOT_SHORT}. */
    public static long parseShort(byte[] text, int from, int to, int precision, int scale) {
        int start = text[from] == '-' ? from + 1 : from;
        int point = Digits.findPoint(text, start, to);
        int missingPlaces = scale - Math.max(0, to - point - 1);
        long magnitude = Digits.parseAround(text, start, point, to);
        if (magnitude == Digits.NONE
                || missingPlaces < 0
                || point - start + scale > Math.min(precision, Digits.LONG_DIGITS)) {
            return NOT_SHORT;
        }
        return (start > from ? -magnitude : magnitude) * Digits.powerOfTen(missingPlaces);
    }

    /** The unscaled value of any number. One that the type cannot hold exactly throws {@link ArithmeticException}. */
    public static BigInteger parse(byte[] text, int from, int to, int precision, int scale) {
        BigDecimal number = new BigDecimal(new String(text, from, to - from, UTF_8)).stripTrailingZeros();
        // Checked before rescaling, which a huge exponent would keep busy for ever.
        if (number.signum() != 0
                && (number.scale() > scale || (long) number.precision() - number.scale() > precision - scale)) {
            throw new ArithmeticException();
        }
        return number.setScale(scale, RoundingMode.UNNECESSARY).unscaledValue();
    }
}

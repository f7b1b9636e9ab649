package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.type.DataType.Variety;
import java.math.BigDecimal;

/** Parses typed whole numbers. Other text throws {@link IllegalArgumentException} or {@link ArithmeticException}. */
public final class Integers {
    private Integers() {}

    public static long parseSigned(byte[] text, int from, int to, int bits) {
        long value = Digits.parse(text, from, to);
        if (value == Digits.NONE) {
            long magnitude = text[from] == '-' ? Digits.parse(text, from + 1, to) : Digits.NONE;
            value = magnitude != Digits.NONE
                    ? -magnitude
                    : new BigDecimal(new String(text, from, to - from, UTF_8)).longValueExact();
        }
        return unchanged(value, value << -bits >> -bits);
    }

    public static long parseUnsigned(byte[] text, int from, int to, int bits) {
        long value = Digits.parse(text, from, to);
        if (value == Digits.NONE) {
            value = Long.parseUnsignedLong(new String(text, from, to - from, UTF_8));
        }
        return unchanged(value, value << -bits >>> -bits);
    }

    /** The width of the narrowest signed type that holds an integer type. */
    public static int signedBits(DataType integer) {
        return integer.variety() == Variety.UNSIGNED ? 2 * integer.bits() : integer.bits();
    }

    private static long unchanged(long value, long narrowed) {
        if (value != narrowed) {
            throw new ArithmeticException();
        }
        return value;
    }
}

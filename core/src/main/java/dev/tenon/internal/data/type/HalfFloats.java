package dev.tenon.internal.data.type;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** IEEE 754's 16-bit floating point, which the JDK knows only from Java 20 and parquet-java keeps to itself. */
public final class HalfFloats {
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7C00;
    private static final int NAN = 0x7E00;
    private static final int FRACTION_BITS = 10;
    private static final int MIN_EXPONENT = -14;

    private HalfFloats() {}

    /** Takes the low 16 bits. */
    public static double toDouble(int bits) {
        int unsigned = bits & (SIGN - 1);
        int steps = Math.max(0, (unsigned >>> FRACTION_BITS) - 1);
        double magnitude = unsigned >= INFINITY
                ? (unsigned == INFINITY ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (unsigned - (steps << FRACTION_BITS)), MIN_EXPONENT + steps - FRACTION_BITS);
        return (bits & SIGN) == 0 ? magnitude : -magnitude;
    }

    public static int nearest(double value) {
        if (Double.isNaN(value)) {
            return NAN;
        }
        int exponent = Math.max(MIN_EXPONENT, Math.getExponent(value));
        double significand = Math.rint(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
        int unsigned = (int) Math.min(INFINITY, ((exponent - MIN_EXPONENT) << FRACTION_BITS) + significand);
        return Double.doubleToRawLongBits(value) < 0 ? unsigned | SIGN : unsigned;
    }

    /** The fewest digits that give a finite value back. A whole number keeps all of its own, to match other keys. */
    static String shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        for (int places = 0; ; places++) {
            BigDecimal rounded = exact.setScale(places, RoundingMode.HALF_EVEN);
            if (nearest(rounded.doubleValue()) == nearest(value)) {
                return rounded.toPlainString();
            }
        }
    }
}

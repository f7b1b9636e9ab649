package dev.tenon.internal.data.type;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Whether a decimal loses digits by becoming a double. */
public final class DoubleDigits {
    private DoubleDigits() {}

    /** Programs print a finite double as its {@code shortest} spelling, or rounded to some number of digits. */
    public static boolean areKept(String text, double value, String shortest) {
        BigDecimal given = new BigDecimal(text).stripTrailingZeros();
        MathContext digits = new MathContext(given.precision(), RoundingMode.HALF_EVEN);
        return given.compareTo(new BigDecimal(shortest)) == 0
                || given.compareTo(new BigDecimal(value).round(digits)) == 0;
    }
}

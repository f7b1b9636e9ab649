package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.tenon.internal.data.row.Block;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Prints binary floating point with the fewest digits that give the same value back, and parses it. One thread uses an
 * instance, which remembers how many places its values tend to have.
 */
public final class Doubles {
    /** No two decimals of this many digits are the same double, so one that gives a value back is its shortest. */
    private static final int DISTINCT_DIGITS = 15;

    private static final long DISTINCT_LIMIT = 1_000_000_000_000_000L;

    /** Past this power of ten, up or down, a plain spelling would be mostly zeros. */
    private static final int PLAIN_EXPONENT = 20;

    private final int bits;
    private int likelyScale;

    /** For values of 16, 32 or 64 bits. */
    public Doubles(int bits) {
        this.bits = bits;
    }

    public void append(double value, Block out) {
        if (!Double.isFinite(value)) {
            out.append(Double.toString(value));
            return;
        }
        if (Double.doubleToRawLongBits(value) < 0) {
            out.append((byte) '-');
        }
        double magnitude = Math.abs(value);
        if (bits != Double.SIZE || !(appendIfExact(magnitude, likelyScale, out) || appendIfShort(magnitude, out))) {
            appendShortest(magnitude, out);
        }
    }

    /** Most doubles are short decimals. Leaving them all to {@link #appendShortest} slows a join by a tenth. */
    private boolean appendIfShort(double magnitude, Block out) {
        int scale = Math.max(0, Math.min(Digits.LONG_DIGITS, DISTINCT_DIGITS - 1 - (int) Math.log10(magnitude + 1)));
        int start = out.length();
        if (!appendIfExact(magnitude, scale, out)) {
            return false;
        }
        likelyScale = Math.max(0, out.length() - Digits.findPoint(out.bytes(), start, out.length()) - 1);
        return true;
    }

    private static boolean appendIfExact(double magnitude, int scale, Block out) {
        long power = Digits.powerOfTen(scale);
        long unscaled = (long) (magnitude * (double) power + 0.5);
        if (unscaled >= DISTINCT_LIMIT || (double) unscaled / (double) power != magnitude) {
            return false;
        }
        long whole = (long) magnitude;
        Digits.append(whole, out);
        Digits.appendFraction(unscaled - whole * power, scale, out);
        return true;
    }

    private void appendShortest(double magnitude, Block out) {
        // Before Java 19, Double.toString sometimes gives a digit too many.
        String text = switch (bits) {
            case Double.SIZE -> NumberOutput.toString(magnitude, true);
            case Float.SIZE -> NumberOutput.toString((float) magnitude, true);
            default -> HalfFloats.shortest(magnitude);
        };
        if (text.indexOf('E') < 0) {
            out.append(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
            return;
        }
        BigDecimal number = new BigDecimal(text).stripTrailingZeros();
        int exponent = number.precision() - number.scale() - 1;
        out.append(Math.abs(exponent) <= PLAIN_EXPONENT ? number.toPlainString() : number.toString());
    }

    /** The double nearest to a typed number, which may be NaN or infinite. */
    public static double parse(byte[] text, int from, int to) {
        double value = parseShort(text, from, to);
        return Double.isNaN(value) ? NumberInput.parseDouble(new String(text, from, to - from, UTF_8), true) : value;
    }

    /** The same, but a number that would lose digits throws {@link ArithmeticException}. */
    public static double parseExactly(byte[] text, int from, int to) {
        double value = parseShort(text, from, to);
        if (!Double.isNaN(value)) {
            return value;
        }
        String number = new String(text, from, to - from, UTF_8);
        value = NumberInput.parseDouble(number, true);
        if (!number.equals("NaN")
                && !number.endsWith("Infinity")
                && !(Double.isFinite(value) && keepsDigits(number, value))) {
            throw new ArithmeticException();
        }
        return value;
    }

    public static float parseFloat(byte[] text, int from, int to) {
        return NumberInput.parseFloat(new String(text, from, to - from, UTF_8), true);
    }

    /** NaN unless it is a plain decimal of few digits. */
    private static double parseShort(byte[] text, int from, int to) {
        int start = text[from] == '-' ? from + 1 : from;
        int point = Digits.findPoint(text, start, to);
        long unscaled = Digits.parseAround(text, start, point, to);
        if (unscaled == Digits.NONE || unscaled >= DISTINCT_LIMIT) {
            return Double.NaN;
        }
        // Both are exact doubles, so their quotient is rounded correctly.
        double magnitude = (double) unscaled / (double) Digits.powerOfTen(Math.max(0, to - point - 1));
        return start > from ? -magnitude : magnitude;
    }

    /** Programs print a finite double in its shortest spelling, or rounded to some number of digits. */
    private static boolean keepsDigits(String text, double value) {
        BigDecimal given = new BigDecimal(text).stripTrailingZeros();
        MathContext digits = new MathContext(given.precision(), RoundingMode.HALF_EVEN);
        return given.compareTo(new BigDecimal(NumberOutput.toString(value, true))) == 0
                || given.compareTo(new BigDecimal(value).round(digits)) == 0;
    }
}

package dev.tenon.internal.format.survey;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.tenon.internal.data.row.Value;
import java.math.BigDecimal;

/** A reusable measure of a number's spelling. Unlike a BigDecimal it takes any length and exponent, in one pass. */
public final class NumberShape {
    /** So many significant digits always come back from a double. It is also all that Excel shows. */
    public static final int SAFE_DIGITS = 15;

    /** The most that it takes to tell one double from the next. */
    private static final int DOUBLE_DIGITS = 17;
    /** The normal doubles reach a little past this power of ten, up and down. */
    private static final int SAFE_EXPONENT = 307;
    /** Past any numeric type, and far from overflowing an int. */
    private static final int HUGE_EXPONENT = 1 << 28;

    private boolean finite;
    private boolean hasExponent;
    private int significant;
    private int whole;
    private int scale;

    public void measure(Value number) {
        byte[] bytes = number.bytes();
        int end = number.to();
        finite = bytes[end - 1] <= '9';
        int count = 0;
        int beforePoint = -1;
        int firstNonZero = -1;
        int lastNonZero = -1;
        int at = number.from();
        for (; at < end && (bytes[at] | 0x20) != 'e'; at++) {
            if (bytes[at] == '.') {
                beforePoint = count;
            } else if (bytes[at] == '0') {
                count++;
            } else if (bytes[at] != '-') {
                firstNonZero = firstNonZero < 0 ? count : firstNonZero;
                lastNonZero = count++;
            }
        }
        hasExponent = at < end;
        int point = (beforePoint < 0 ? count : beforePoint) + (hasExponent ? exponent(bytes, at + 1, end) : 0);
        significant = firstNonZero < 0 ? 0 : lastNonZero - firstNonZero + 1;
        whole = firstNonZero < 0 ? 0 : point - firstNonZero;
        scale = count - point;
    }

    private static int exponent(byte[] bytes, int from, int to) {
        long size = 0;
        for (int at = from; at < to; at++) {
            size = bytes[at] < '0' ? size : Math.min(HUGE_EXPONENT, size * 10 + bytes[at] - '0');
        }
        return (int) (bytes[from] == '-' ? -size : size);
    }

    /** False for NaN and the infinities, of which the other measures say nothing. */
    public boolean isFinite() {
        return finite;
    }

    boolean hasExponent() {
        return hasExponent;
    }

    /** The digits before the point. For 0.001 it is -2. */
    int whole() {
        return whole;
    }

    /** The digits after the point, with any zeros at the end. */
    int scale() {
        return scale;
    }

    /** Whether it is short enough that any double or spreadsheet holds it. */
    public boolean isShort() {
        return significant <= SAFE_DIGITS && isInDoubleRange();
    }

    /** Whether it comes back from a double with all its digits. It takes the number that was measured. */
    public boolean fitsDouble(Value number) {
        return isShort() || (significant <= DOUBLE_DIGITS && isInDoubleRange() && comesBack(number.text()));
    }

    private boolean isInDoubleRange() {
        return Math.abs(whole) <= SAFE_EXPONENT;
    }

    private static boolean comesBack(String number) {
        double parsed = NumberInput.parseDouble(number, /* useFastParser= */ true);
        // Unlike Java 17's own, this spelling is always the shortest.
        String shortest = NumberOutput.toString(parsed, /* useFastWriter= */ true);
        return shortest.equals(number) || new BigDecimal(shortest).compareTo(new BigDecimal(number)) == 0;
    }
}

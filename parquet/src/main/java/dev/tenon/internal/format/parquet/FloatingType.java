package dev.tenon.internal.format.parquet;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DoubleDigits;
import java.math.BigDecimal;

/** Binary floating point of 2, 4 or 8 bytes, spelled with the fewest digits that give the same value back. */
final class FloatingType extends WordType {
    /** No two decimals of this many digits are the same double, so one that gives a value back is its shortest. */
    private static final int DISTINCT_DIGITS = 15;

    private static final long DISTINCT_LIMIT = 1_000_000_000_000_000L;

    /** Past this power of ten, up or down, a plain spelling would be mostly zeros. */
    private static final int PLAIN_EXPONENT = 20;

    private final boolean checksDigits;
    private int likelyScale;

    /** If {@code checksDigits}, text may come from elsewhere and have more digits than the type keeps. */
    FloatingType(int width, boolean checksDigits) {
        super(width, DataType.of(DataType.Base.DOUBLE), width == Short.BYTES ? Order.NONE : Order.FLOATING);
        this.checksDigits = checksDigits;
    }

    static double read(byte[] plain, int from, int width) {
        return switch (width) {
            case Double.BYTES -> Double.longBitsToDouble(Bytes.getLong(plain, from));
            case Float.BYTES -> Float.intBitsToFloat(Bytes.getInt(plain, from));
            default -> HalfFloats.toDouble(Bytes.getInt(plain, from));
        };
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        double value = read(plain, from, width);
        if (!Double.isFinite(value)) {
            out.append(Double.toString(value));
            return;
        }
        if (Double.doubleToRawLongBits(value) < 0) {
            out.append((byte) '-');
        }
        double magnitude = Math.abs(value);
        if (width != Double.BYTES || !(appendIfExact(magnitude, likelyScale, out) || appendIfShort(magnitude, out))) {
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
        String text = switch (width) {
            case Double.BYTES -> NumberOutput.toString(magnitude, true);
            case Float.BYTES -> NumberOutput.toString((float) magnitude, true);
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

    @Override
    long parseWord(byte[] text, int from, int to) {
        return switch (width) {
            case Double.BYTES -> Double.doubleToRawLongBits(parseDouble(text, from, to));
            case Float.BYTES -> Float.floatToRawIntBits(NumberInput.parseFloat(string(text, from, to), true));
            default -> HalfFloats.nearest(parseDouble(text, from, to));
        };
    }

    private double parseDouble(byte[] text, int from, int to) {
        int start = text[from] == '-' ? from + 1 : from;
        int point = Digits.findPoint(text, start, to);
        long unscaled = Digits.parseAround(text, start, point, to);
        if (unscaled == Digits.NONE || unscaled >= DISTINCT_LIMIT) {
            return parseLonger(string(text, from, to));
        }
        // Both are exact doubles, so their quotient is rounded correctly.
        double magnitude = (double) unscaled / (double) Digits.powerOfTen(Math.max(0, to - point - 1));
        return start > from ? -magnitude : magnitude;
    }

    private double parseLonger(String text) {
        double value = NumberInput.parseDouble(text, true);
        if (checksDigits && !text.equals("NaN") && !text.endsWith("Infinity")) {
            require(DoubleDigits.areKept(text, value, NumberOutput.toString(value, true)));
        }
        return value;
    }
}

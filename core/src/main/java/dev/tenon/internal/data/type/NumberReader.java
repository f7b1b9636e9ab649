package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Reads text and typed values as exact decimals, and holds the last one. It works on the digits, so it allocates nothing
 * and a huge exponent costs nothing. One thread uses it.
 */
public final class NumberReader {
    /** Up to this many zeros are written out; a number that needs more keeps an exponent. */
    private static final int MAX_PADDING_ZEROS = 40;

    private static final long MAX_EXPONENT = Long.MAX_VALUE / 100;
    private static final char UNGROUPED_POINT = 0;

    private final char tableMark;

    /** Without leading zeros. */
    private byte[] digits = new byte[32];

    private int count;
    private long scale;
    private boolean negative;
    private int at;

    public NumberReader(Notation notation) {
        Character mark = notation.decimalMark();
        tableMark = mark == null ? UNGROUPED_POINT : mark;
    }

    /** Whether the value is a finite number. Blanks round it do not count. */
    public boolean read(Value value) {
        byte[] bytes = value.bytes();
        int from = value.from();
        int to = value.to();
        while (from < to && (bytes[from] & 0xFF) <= ' ') {
            from++;
        }
        while (from < to && (bytes[to - 1] & 0xFF) <= ' ') {
            to--;
        }
        // A typed number is spelled the same whatever marks the table's text uses.
        return read(bytes, from, to, value.kind() == Kind.NUMBER ? UNGROUPED_POINT : tableMark);
    }

    private boolean read(byte[] bytes, int from, int to, char mark) {
        if (digits.length < to - from) {
            digits = new byte[2 * (to - from)];
        }
        count = 0;
        at = from;
        negative = readSign(bytes, to);
        int wholeDigits = readDigits(bytes, to);
        if (mark != UNGROUPED_POINT && wholeDigits <= 3 && count > 0 && at < to) {
            readGroups(bytes, to, mark == '.' ? ',' : '.');
        }
        int fractionDigits = 0;
        if (at < to && bytes[at] == (mark == UNGROUPED_POINT ? '.' : mark)) {
            at++;
            fractionDigits = readDigits(bytes, to);
        }
        scale = fractionDigits - readExponent(bytes, to);
        return at == to && wholeDigits + fractionDigits > 0;
    }

    private boolean readSign(byte[] bytes, int to) {
        return at < to && (bytes[at] == '-' || bytes[at] == '+') && bytes[at++] == '-';
    }

    private int readDigits(byte[] bytes, int to) {
        int start = at;
        int end = start;
        int kept = count;
        for (; end < to && Digits.isDigit(bytes[end]); end++) {
            digits[kept] = bytes[end];
            kept += kept > 0 || bytes[end] != '0' ? 1 : 0;
        }
        count = kept;
        at = end;
        return end - start;
    }

    private void readGroups(byte[] bytes, int to, char groupMark) {
        byte separator = bytes[at];
        int width = separator == groupMark || separator == ' ' ? 1 : fixedSpaceBytes(bytes);
        while (width > 0
                && at + width + 3 <= to
                && bytes[at] == separator
                && (width == 1 || fixedSpaceBytes(bytes) == width)
                && Digits.parse(bytes, at + width, at + width + 3) != Digits.NONE) {
            System.arraycopy(bytes, at + width, digits, count, 3);
            count += 3;
            at += width + 3;
        }
    }

    /** The length of the no-break space, wide or narrow, that French puts between groups; else 0. */
    private int fixedSpaceBytes(byte[] bytes) {
        int next = Bytes.getInt(bytes, at);
        return (next & 0xFFFF) == 0xA0C2 ? 2 : (next & 0xFFFFFF) == 0xAF80E2 ? 3 : 0;
    }

    /** Stays at the {@code e} if what follows is no exponent. */
    private long readExponent(byte[] bytes, int to) {
        int start = at;
        if (at == to || (bytes[at] | 0x20) != 'e') {
            return 0;
        }
        at++;
        boolean isNegative = readSign(bytes, to);
        int firstDigit = at;
        long exponent = 0;
        for (; at < to && Digits.isDigit(bytes[at]) && exponent < MAX_EXPONENT; at++) {
            exponent = exponent * 10 + (bytes[at] - '0');
        }
        if (at == firstDigit) {
            at = start;
        }
        return isNegative ? -exponent : exponent;
    }

    public int signum() {
        return count == 0 ? 0 : negative ? -1 : 1;
    }

    /** The digits after the point, with any zeros at the end. An exponent can make it negative, or huge. */
    public long scale() {
        return scale;
    }

    /** The digits before the point. For 0.001 it is -2. */
    public long wholeDigits() {
        return count - scale;
    }

    /** How many digits there are from the first to the last that is not zero. */
    public int significantDigits() {
        int significant = count;
        while (significant > 0 && digits[significant - 1] == '0') {
            significant--;
        }
        return significant;
    }

    /** One of the {@link #significantDigits}, from 0 to 9. */
    public int digit(int index) {
        return digits[index] - '0';
    }

    /** Whether it is {@link #unscaled} with a {@link #scale} from 0 to {@link Digits#LONG_DIGITS}. */
    public boolean fitsLong() {
        return count <= Digits.LONG_DIGITS && scale >= 0 && scale <= Digits.LONG_DIGITS;
    }

    public long unscaled() {
        long magnitude = 0;
        for (int index = 0; index < count; index++) {
            magnitude = magnitude * 10 + digit(index);
        }
        return negative ? -magnitude : magnitude;
    }

    /** An exponent that is past an int throws {@link ArithmeticException}. */
    public BigDecimal toBigDecimal() {
        BigInteger magnitude = count == 0 ? BigInteger.ZERO : new BigInteger(new String(digits, 0, count, US_ASCII));
        return new BigDecimal(negative ? magnitude.negate() : magnitude, Math.toIntExact(scale));
    }

    /** Appends the one spelling that all equal numbers share. */
    public void appendCanonical(Block out) {
        int significant = significantDigits();
        if (significant == 0) {
            out.append((byte) '0');
            return;
        }
        if (negative) {
            out.append((byte) '-');
        }
        long whole = wholeDigits();
        long exponent = whole - significant;
        if (exponent > MAX_PADDING_ZEROS || whole < -MAX_PADDING_ZEROS) {
            out.append(digits, 0, significant);
            out.append("e" + exponent);
        } else if (exponent >= 0) {
            out.append(digits, 0, significant);
            appendZeros(exponent, out);
        } else {
            int beforeMark = (int) Math.max(0, whole);
            appendZeros(beforeMark == 0 ? 1 : 0, out);
            out.append(digits, 0, beforeMark);
            out.append((byte) '.');
            appendZeros(-whole, out);
            out.append(digits, beforeMark, significant - beforeMark);
        }
    }

    private static void appendZeros(long zeros, Block out) {
        for (long zero = 0; zero < zeros; zero++) {
            out.append((byte) '0');
        }
    }
}

package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import org.jspecify.annotations.Nullable;

/** Keys that are the same exact decimal. It works on the digits, so a huge exponent costs nothing. */
final class NumberKeyEncoder extends RefinedKeyEncoder {
    /** Up to this many zeros are written out; a number that needs more keeps an exponent. */
    private static final int MAX_PADDING_ZEROS = 40;

    private static final long MAX_EXPONENT = Long.MAX_VALUE / 100;

    private final @Nullable Character decimalMark;
    /** The digits of the current number, without leading zeros. */
    private final Block digits = new Block();

    private int position;

    NumberKeyEncoder(@Nullable Character decimalMark) {
        this.decimalMark = decimalMark;
    }

    @Override
    void refine(byte[] bytes, int length, Value original, Block out) {
        if (!appendNumber(bytes, length, original, out)) {
            throw notANumber(original);
        }
    }

    /** Like {@link #append}, but other text is no error. */
    boolean appendIfNumber(Value value, Block out) {
        Block normal = normalize(value);
        return appendNumber(normal.bytes(), normal.length(), value, out);
    }

    private boolean appendNumber(byte[] bytes, int length, Value original, Block out) {
        // A typed number is spelled the same whatever marks the table's text uses.
        Character mark = original.kind() == Kind.NUMBER ? null : decimalMark;
        bytes[length] = 0;
        digits.clear();
        position = 0;
        boolean negative = readSign(bytes);
        int wholeDigits = readDigits(bytes);
        if (mark != null && wholeDigits >= 1 && wholeDigits <= 3 && digits.length() > 0) {
            readGroups(bytes, mark == '.' ? ',' : '.');
        }
        int fractionDigits = 0;
        if (bytes[position] == (mark == null ? '.' : mark)) {
            position++;
            fractionDigits = readDigits(bytes);
        }
        long exponent = readExponent(bytes);
        if (position != length || wholeDigits + fractionDigits == 0) {
            return false;
        }
        appendCanonical(negative, exponent - fractionDigits, out);
        return true;
    }

    private boolean readSign(byte[] bytes) {
        byte sign = bytes[position];
        if (sign == '-' || sign == '+') {
            position++;
        }
        return sign == '-';
    }

    private int readDigits(byte[] bytes) {
        int start = position;
        for (; isDigit(bytes[position]); position++) {
            if (bytes[position] != '0' || digits.length() > 0) {
                digits.append(bytes[position]);
            }
        }
        return position - start;
    }

    private void readGroups(byte[] bytes, char groupMark) {
        byte separator = bytes[position];
        while ((separator == groupMark || separator == ' ')
                && bytes[position] == separator
                && isDigit(bytes[position + 1])
                && isDigit(bytes[position + 2])
                && isDigit(bytes[position + 3])) {
            digits.append(bytes, position + 1, 3);
            position += 4;
        }
    }

    /** Leaves the position at the {@code e} if what follows is no exponent. */
    private long readExponent(byte[] bytes) {
        int start = position;
        if ((bytes[position] | 0x20) != 'e') {
            return 0;
        }
        position++;
        boolean negative = readSign(bytes);
        int firstDigit = position;
        long exponent = 0;
        for (; isDigit(bytes[position]) && exponent < MAX_EXPONENT; position++) {
            exponent = exponent * 10 + (bytes[position] - '0');
        }
        if (position == firstDigit) {
            position = start;
        }
        return negative ? -exponent : exponent;
    }

    private void appendCanonical(boolean negative, long scale, Block out) {
        byte[] significant = digits.bytes();
        int count = digits.length();
        long exponent = scale;
        while (count > 0 && significant[count - 1] == '0') {
            count--;
            exponent++;
        }
        if (count == 0) {
            out.append((byte) '0');
            return;
        }
        if (negative) {
            out.append((byte) '-');
        }
        long wholeDigits = count + exponent;
        if (exponent > MAX_PADDING_ZEROS || wholeDigits < -MAX_PADDING_ZEROS) {
            out.append(significant, 0, count);
            out.append("e" + exponent);
        } else if (exponent >= 0) {
            out.append(significant, 0, count);
            appendZeros(exponent, out);
        } else {
            int beforeMark = (int) Math.max(0, wholeDigits);
            appendZeros(beforeMark == 0 ? 1 : 0, out);
            out.append(significant, 0, beforeMark);
            out.append((byte) '.');
            appendZeros(-wholeDigits, out);
            out.append(significant, beforeMark, count - beforeMark);
        }
    }

    private static void appendZeros(long count, Block out) {
        for (long zero = 0; zero < count; zero++) {
            out.append((byte) '0');
        }
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    private BadRowException notANumber(Value value) {
        String text = value.text();
        boolean hasMarks = text.matches("[\\s\\p{Zs}+-]*\\d[\\d.,\\s\\p{Zs}]*");
        String remedy = hasMarks ? "Say which decimal mark the table uses with --decimal" : remedyForWord(value);
        return new BadRowException(Words.quoted(text) + " is not a number. " + remedy);
    }
}

package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable view of a value that can be put in order: as an exact decimal if it is one, and by code point.
 *
 * <p>In each order it has a <em>rank</em>, a long that sorts as the value does. Equal even ranks mean equal values; an
 * odd rank has lost the end of its value, and a tie must be settled by comparing in full.
 */
public final class OrderedValue {
    private static final int RANKED_DIGITS = 15;
    /** Fifteen digits, and the bit that says whether there were more. */
    private static final int DIGIT_BITS = 51;

    private static final int RANKED_EXPONENT = 1000;
    private static final int RANKED_BYTES = 7;
    private static final long[] POWERS_OF_TEN = new long[RANKED_DIGITS + 1];

    static {
        Arrays.setAll(POWERS_OF_TEN, power -> (long) Math.pow(10, power));
    }

    private final Value value = new Value();
    private final NumberKeyEncoder encoder;
    private final boolean pointIsDecimal;
    private final Block canonical = new Block(32);

    private boolean examined;
    private boolean isNumber;
    private long numberRank;
    /** The number is 0.DIGITS times ten to this. */
    private long exponent;

    private boolean mayBeOtherNumber;
    private boolean digitsAreCanonical;
    private int firstDigit;
    private int digitsEnd;

    /** Reads numbers as {@link KeyRule} does with the same mark. */
    public OrderedValue(@Nullable Character decimalMark) {
        encoder = new NumberKeyEncoder(decimalMark);
        pointIsDecimal = decimalMark == null || decimalMark == '.';
    }

    /** Views a value that is not null. Unless {@code mayBeNumber}, it is text whatever it looks like. */
    public OrderedValue view(Value source, boolean mayBeNumber) {
        value.set(source);
        examined = !mayBeNumber;
        isNumber = false;
        return this;
    }

    public Value text() {
        return value;
    }

    public boolean isNumber() {
        if (!examined) {
            examined = true;
            isNumber = readPlainNumber() || (mayBeOtherNumber && readAnyNumber());
        }
        return isNumber;
    }

    /** As numbers if both are, and else by code point. That is no total order, so it cannot be sorted by. */
    public int compareWith(OrderedValue other) {
        return compareWith(other, isNumber() && other.isNumber());
    }

    /** If {@code asNumbers}, both must be numbers. */
    public int compareWith(OrderedValue other, boolean asNumbers) {
        if (!asNumbers) {
            Value text = other.value;
            return Arrays.compareUnsigned(
                    value.bytes(), value.from(), value.to(), text.bytes(), text.from(), text.to());
        }
        long rank = rank(true);
        long otherRank = other.rank(true);
        if (settles(rank, otherRank)) {
            return Long.compare(rank, otherRank);
        }
        int magnitude = exponent != other.exponent ? Long.compare(exponent, other.exponent) : compareDigits(other);
        return rank < 0 ? -magnitude : magnitude;
    }

    /** Whether comparing two ranks gives the order of their values. */
    public static boolean settles(long rank, long otherRank) {
        return rank != otherRank || (rank & 1) == 0;
    }

    public long rank(boolean asNumber) {
        if (asNumber && isNumber()) {
            return numberRank;
        }
        int length = Math.min(value.length(), RANKED_BYTES);
        long start = length == 0 ? 0 : Bytes.getLong(value.bytes(), value.from()) & Bytes.firstBytes(length);
        return (Long.reverseBytes(start) ^ Long.MIN_VALUE) | 2L * length | (value.length() > length ? 1 : 0);
    }

    private boolean readPlainNumber() {
        digitsAreCanonical = false;
        mayBeOtherNumber = true;
        boolean allowsPoint = pointIsDecimal || value.kind() == Kind.NUMBER;
        return readDigits(value.bytes(), value.from(), value.to(), allowsPoint, 0);
    }

    private boolean readAnyNumber() {
        canonical.clear();
        if (!encoder.appendIfNumber(value, canonical)) {
            return false;
        }
        digitsAreCanonical = true;
        byte[] bytes = canonical.bytes();
        int end = 0;
        while (end < canonical.length() && bytes[end] != 'e') {
            end++;
        }
        int rest = canonical.length() - end - 1;
        return readDigits(
                bytes,
                0,
                end,
                /* allowsPoint= */ true,
                rest < 0 ? 0 : Long.parseLong(new String(bytes, end + 1, rest, US_ASCII)));
    }

    /** Reads an optional minus, and digits with at most one point, which are scaled by a power of ten. */
    private boolean readDigits(byte[] bytes, int from, int to, boolean allowsPoint, long scale) {
        int start = bytes[from] == '-' ? from + 1 : from;
        int point = to;
        int first = to;
        int ranked = 0;
        long leading = 0;
        int dropped = 0;
        for (int at = start; at < to; at++) {
            int digit = bytes[at] - '0';
            if (digit < 0 || digit > 9) {
                if (bytes[at] != '.' || point < to || !allowsPoint) {
                    // Words, dates and times are spared the search for a number in some other spelling.
                    mayBeOtherNumber = at == start ? bytes[at] < 'A' : bytes[at] != '-' && bytes[at] != ':';
                    return false;
                }
                point = at;
            } else if (ranked == RANKED_DIGITS) {
                dropped |= digit;
            } else if (digit != 0 || ranked > 0) {
                first = ranked++ == 0 ? at : first;
                leading = leading * 10 + digit;
            }
        }
        firstDigit = first;
        digitsEnd = to;
        exponent = scale + point - first + (first > point ? 1 : 0);
        long magnitude = ranked == 0 ? 0 : magnitude(leading * POWERS_OF_TEN[RANKED_DIGITS - ranked], dropped != 0);
        numberRank = start > from ? -magnitude : magnitude;
        return to - start > (point < to ? 1 : 0);
    }

    private long magnitude(long leadingDigits, boolean hasMore) {
        long bounded = Math.max(-RANKED_EXPONENT, Math.min(RANKED_EXPONENT, exponent));
        long digits = Math.abs(bounded) == RANKED_EXPONENT ? 1 : leadingDigits << 1 | (hasMore ? 1 : 0);
        return (bounded + RANKED_EXPONENT) << DIGIT_BITS | digits;
    }

    private int compareDigits(OrderedValue other) {
        int at = firstDigit;
        int otherAt = other.firstDigit;
        for (; at < digitsEnd || otherAt < other.digitsEnd; at++, otherAt++) {
            at += digitAt(at) == '.' ? 1 : 0;
            otherAt += other.digitAt(otherAt) == '.' ? 1 : 0;
            if (digitAt(at) != other.digitAt(otherAt)) {
                return digitAt(at) - other.digitAt(otherAt);
            }
        }
        return 0;
    }

    private int digitAt(int at) {
        return at >= digitsEnd ? '0' : (digitsAreCanonical ? canonical.bytes() : value.bytes())[at];
    }
}

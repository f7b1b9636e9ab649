package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Times;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The kinds of value that have a distance between them. Each reads values back from their {@link OrderBytes}. */
public enum Scale {
    NUMBER("a number"),
    TIME_OF_DAY("a time of day"),
    INSTANT("a date or a time");

    /** Past these a number is cut, so that no subtraction has to write out a billion zeros. */
    private static final int MAX_DIGITS = 1_000;

    private static final int DIGITS_IN_A_LONG = 18;
    private static final int NANO_DIGITS = 9;
    private static final int WHOLE_SECOND_BYTES = 1 + OrderBytes.INSTANT_BYTES;

    private final String noun;

    Scale(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }

    /** Null for blanks, words and numbers that are not finite. */
    public static @Nullable Scale of(Value encoded) {
        int first = encoded.length() == 0 ? 0 : encoded.bytes()[encoded.from()] & 0xFF;
        if (first > OrderBytes.NEGATIVE_INFINITY && first < OrderBytes.INFINITY) {
            return NUMBER;
        }
        return first == OrderBytes.TIME_OF_DAY
                ? TIME_OF_DAY
                : Math.abs(first - OrderBytes.INSTANT) <= 1 ? INSTANT : null;
    }

    /** Whether it is NaN or an infinity, which has a place among numbers but no distance from any. */
    public static boolean isEndless(Value encoded) {
        int first = encoded.length() == 0 ? 0 : encoded.bytes()[encoded.from()] & 0xFF;
        return first == OrderBytes.NEGATIVE_INFINITY || first == OrderBytes.INFINITY || first == OrderBytes.NAN;
    }

    /** How far apart two values of this scale are. Times are in seconds. */
    public BigDecimal distance(Value first, Value second) {
        if (this == INSTANT && first.length() == WHOLE_SECOND_BYTES && second.length() == WHOLE_SECOND_BYTES) {
            int length = OrderBytes.INSTANT_BYTES;
            return BigDecimal.valueOf(Math.abs(bigEndian(first, 1, length) - bigEndian(second, 1, length)));
        }
        return positionOf(first).subtract(positionOf(second)).abs();
    }

    private BigDecimal positionOf(Value encoded) {
        return switch (this) {
            case NUMBER -> numberIn(encoded);
            case TIME_OF_DAY -> BigDecimal.valueOf(bigEndian(encoded, 1, encoded.length() - 1), NANO_DIGITS);
            case INSTANT -> secondsIn(encoded);
        };
    }

    private static BigDecimal secondsIn(Value encoded) {
        boolean isNear = (encoded.bytes()[encoded.from()] & 0xFF) == OrderBytes.INSTANT;
        int secondBytes = isNear ? OrderBytes.INSTANT_BYTES : Long.BYTES;
        BigDecimal seconds =
                BigDecimal.valueOf(bigEndian(encoded, 1, secondBytes) - (isNear ? OrderBytes.INSTANT_REACH : 0));
        return encoded.length() == 1 + secondBytes
                ? seconds
                : seconds.add(
                        BigDecimal.valueOf(bigEndian(encoded, 1 + secondBytes, Integer.BYTES) >>> 2, NANO_DIGITS));
    }

    private static BigDecimal numberIn(Value encoded) {
        int lead = (encoded.bytes()[encoded.from()] & 0xFF) - OrderBytes.ZERO;
        int sign = Integer.signum(lead);
        long size = Math.abs(lead) - 2L;
        int at = encoded.from() + 1;
        if (sign != 0 && (size < 0 || size >= OrderBytes.SIZES)) {
            size = sign * (bigEndian(encoded, 1, Long.BYTES) ^ Long.MIN_VALUE);
            at += Long.BYTES;
        }
        int wholeDigits = (int) Math.max(-MAX_DIGITS, Math.min(MAX_DIGITS, size + OrderBytes.LEAST_SIZE));
        int flip = sign < 0 ? 0xFF : 0;
        BigDecimal earlier = BigDecimal.ZERO;
        long digits = 0;
        int count = 0;
        for (int end = Math.min(MAX_DIGITS, 2 * (encoded.to() - at)); count < end; count++) {
            int digit = ((encoded.bytes()[at + count / 2] ^ flip) >> (count % 2 == 0 ? 4 : 0) & 15) - 1;
            if (digit < 0) {
                break;
            }
            if (count > 0 && count % DIGITS_IN_A_LONG == 0) {
                earlier = earlier.add(BigDecimal.valueOf(sign * digits, count - wholeDigits));
                digits = 0;
            }
            digits = digits * 10 + digit;
        }
        return sign == 0 ? earlier : earlier.add(BigDecimal.valueOf(sign * digits, count - wholeDigits));
    }

    private static long bigEndian(Value encoded, int offset, int length) {
        return Long.reverseBytes(Bytes.getLong(encoded.bytes(), encoded.from() + offset)) >>> (-length << 3);
    }

    /** A value in its standard spelling. An instant that had an offset is in UTC. */
    public String spell(Value encoded) {
        BigDecimal position = positionOf(encoded);
        if (this == NUMBER) {
            return position.toPlainString();
        }
        BigDecimal[] days = position.divideAndRemainder(BigDecimal.valueOf(Times.SECONDS_PER_DAY));
        long nanos = days[1].movePointRight(NANO_DIGITS).longValue();
        Block text = new Block();
        if (this == TIME_OF_DAY) {
            Times.appendTime(nanos, DataType.Zone.LOCAL, text);
        } else if (nanos == 0) {
            Times.appendDate(days[0].longValue(), text);
        } else {
            Times.appendTimestamp(days[0].longValue(), nanos, DataType.Zone.LOCAL, text);
        }
        return new String(text.bytes(), 0, text.length(), UTF_8);
    }
}

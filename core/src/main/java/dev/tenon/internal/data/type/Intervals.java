package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Block;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints and parses months, days and milliseconds as an ISO duration, such as {@code P14M3DT0.5S}. */
public final class Intervals {
    private static final Pattern SPELLING = Pattern.compile("P(-?\\d+)M(-?\\d+)DT([\\d.]+)S");
    private static final int MILLI_DIGITS = 3;

    private Intervals() {}

    /** A span of time whose parts are kept apart, since their lengths vary. */
    public record Interval(int months, int days, long millis) {}

    public static void append(Interval interval, Block out) {
        out.append("P" + interval.months + "M" + interval.days + "DT" + interval.millis / 1000);
        Digits.appendFraction(interval.millis % 1000, MILLI_DIGITS, out);
        out.append((byte) 'S');
    }

    /** Other text throws {@link IllegalArgumentException} or {@link ArithmeticException}. */
    public static Interval parse(String text) {
        Matcher parts = SPELLING.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException();
        }
        return new Interval(
                Integer.parseInt(parts.group(1)),
                Integer.parseInt(parts.group(2)),
                new BigDecimal(parts.group(3)).movePointRight(MILLI_DIGITS).longValueExact());
    }
}

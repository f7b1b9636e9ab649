package dev.tenon.internal.data.key;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Words;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How far apart two values may be, as {@code --within} gives it.
 *
 * @param amount in seconds if it {@code hasUnit}
 */
public record Tolerance(BigDecimal amount, boolean hasUnit, String text) implements Serializable {
    private static final Pattern FORM = Pattern.compile("(\\d{1,30}(?:\\.\\d{0,30})?|\\.\\d{1,30}) ?([a-z]*)");
    private static final List<String> UNITS = List.of("d", "h", "m", "s", "ms");
    private static final List<Long> UNIT_MILLIS = List.of(86_400_000L, 3_600_000L, 60_000L, 1_000L, 1L);

    public static Tolerance parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches() || !(parts.group(2).isEmpty() || UNITS.contains(parts.group(2)))) {
            throw new UsageException(
                    "--within takes a number such as 0.05, or a time such as 3d, 12h, 15m, 30s or 500ms, and not "
                            + Words.quoted(text));
        }
        BigDecimal number = new BigDecimal(parts.group(1));
        int unit = UNITS.indexOf(parts.group(2));
        return new Tolerance(unit < 0 ? number : number.multiply(secondsIn(unit)), unit >= 0, text.strip());
    }

    private static BigDecimal secondsIn(int unit) {
        return BigDecimal.valueOf(UNIT_MILLIS.get(unit), 3).stripTrailingZeros();
    }

    /**
     * Refuses a time for numbers, and a bare number for times.
     *
     * @param ifNumbers a further remedy for the former
     */
    public void requireUnitOf(Scale scale, String column, String ifNumbers) {
        if (scale == Scale.NUMBER && hasUnit) {
            throw new UsageException("--within " + text + " is a time, but " + Words.printable(column)
                    + " holds numbers. Give the limit in the column's own unit, with no letter" + ifNumbers);
        }
        if (scale != Scale.NUMBER && !hasUnit && amount.signum() != 0) {
            throw new UsageException("--within " + text + " needs a unit, as " + Words.printable(column)
                    + " holds dates or times. Write " + text + "d for days, or use h, m, s or ms");
        }
    }

    public boolean admits(BigDecimal distance) {
        return distance.compareTo(amount) <= 0;
    }

    /** A time as {@link #parse} takes it. */
    public static String spell(Duration limit) {
        BigDecimal seconds = BigDecimal.valueOf(limit.getSeconds()).add(BigDecimal.valueOf(limit.getNano(), 9));
        return seconds.stripTrailingZeros().toPlainString() + "s";
    }

    /** A distance in the units of {@code --within}, such as {@code 2d 3h}. */
    public static String spell(BigDecimal distance, Scale scale) {
        if (scale == Scale.NUMBER || distance.signum() == 0) {
            return distance.stripTrailingZeros().toPlainString();
        }
        StringJoiner parts = new StringJoiner(" ");
        BigDecimal rest = distance;
        for (int unit = 0; rest.signum() > 0; unit++) {
            BigDecimal count = UNITS.get(unit).equals("s") ? rest : rest.divideToIntegralValue(secondsIn(unit));
            rest = rest.subtract(count.multiply(secondsIn(unit)));
            if (count.signum() > 0) {
                parts.add(count.stripTrailingZeros().toPlainString() + UNITS.get(unit));
            }
        }
        return parts.toString();
    }
}

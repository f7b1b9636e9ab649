package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The hint for long ids that a spreadsheet has turned into {@code 2.04567E+11}. Their digits are gone, so no option helps. */
final class RoundedHint {
    /** A spreadsheet writes shorter numbers in full. */
    private static final int LEAST_DIGITS = 12;

    /** Looking at this many rows of a side finds the fault unless it is rare. */
    private static final int GLANCED_ROWS = 1_000;

    private RoundedHint() {}

    static @Nullable Hint find(StepKeys keys) {
        for (Side side : Side.values()) {
            for (KeySample.Drawn row : SampledKey.spread(rowsOf(keys, side), GLANCED_ROWS)) {
                if (hasExponent(row.key())) {
                    Hint hint = findIn(keys, side);
                    if (hint != null) {
                        return hint;
                    }
                    break;
                }
            }
        }
        return null;
    }

    private static List<KeySample.Drawn> rowsOf(StepKeys keys, Side side) {
        return (side == Side.LEFT
                        ? keys.samples().unmatchedLeft()
                        : keys.samples().right())
                .rows();
    }

    private static boolean hasExponent(byte[] key) {
        for (int at = 1; at < key.length; at++) {
            if (key[at] == '+' && (key[at - 1] | 0x20) == 'e') {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Hint findIn(StepKeys keys, Side side) {
        Evidence evidence = Evidence.of(rowsOf(keys, Side.LEFT), rowsOf(keys, Side.RIGHT));
        Pattern scientific = Pattern.compile("\\d([.,]\\d{1,14})?[eE]\\+\\d\\d");
        for (int part = 0; part < keys.parts().size(); part++) {
            NavigableSet<BigDecimal> ids = new TreeSet<>();
            for (String text : evidence.texts(side == Side.LEFT ? Side.RIGHT : Side.LEFT, part, Integer.MAX_VALUE)) {
                if (text.length() >= LEAST_DIGITS && Characters.in(text) == Characters.DIGIT) {
                    ids.add(new BigDecimal(text));
                }
            }
            for (String text : ids.isEmpty() ? List.<String>of() : evidence.texts(side, part, Integer.MAX_VALUE)) {
                if (scientific.matcher(text).matches() && hasLostDigits(new BigDecimal(text.replace(',', '.')), ids)) {
                    String name = keys.name(side);
                    return new Hint(
                            "rounded",
                            name + " has keys such as " + Words.quoted(text)
                                    + ", which look like long ids that a spreadsheet has rounded. Their last digits are lost, and no option can mend that. Export "
                                    + name + " again with the column as text",
                            Words.quoted(text),
                            "");
                }
            }
        }
        return null;
    }

    /** It has not if it is exactly one of the ids, and no other of them rounds to it. */
    private static boolean hasLostDigits(BigDecimal number, NavigableSet<BigDecimal> ids) {
        BigDecimal half = number.ulp().divide(BigDecimal.valueOf(2));
        boolean isExact = ids.contains(number)
                && ids.subSet(number.subtract(half), number.add(half)).size() == 1;
        return number.scale() < 0 && number.precision() - number.scale() >= LEAST_DIGITS && !isExact;
    }
}

package dev.tenon.internal.format.xlsx;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cell's number format, whose sections may each take other numbers, as in {@code [<1]h:mm;yyyy-mm-dd}.
 *
 * @param builtInId for one that a workbook need not spell out, and that may follow the reader's locale
 * @param code for any other; else empty
 */
record NumberFormat(
        int builtInId,
        String code,
        List<Section> conditional,
        NumberStyle otherwise,
        @Nullable Zeros zeros) implements Serializable {
    static final NumberFormat GENERAL = ofBuiltIn(0);
    static final NumberFormat TEXT = ofBuiltIn(49);

    private static final Pattern CONDITION = Pattern.compile("\\[([<>=]{1,2}) *(-?\\d+(?:\\.\\d+)?)]");

    /** Takes the numbers that compare so with the limit. */
    record Section(String comparison, double limit, NumberStyle style) implements Serializable {
        boolean takes(double number) {
            return comparison.indexOf(number < limit ? '<' : number > limit ? '>' : '=') >= 0;
        }
    }

    static NumberFormat ofBuiltIn(int id) {
        Zeros zeros = id == 1 ? new Zeros(1, 0) : id == 2 ? new Zeros(1, 2) : null;
        return new NumberFormat(Math.max(0, id), "", List.of(), NumberStyle.ofBuiltIn(id), zeros);
    }

    static NumberFormat ofCode(String code) {
        int id = List.of("general", "0", "0.00").indexOf(code.toLowerCase(Locale.ROOT));
        if (id >= 0 || code.isEmpty() || code.equals("@")) {
            return code.equals("@") ? TEXT : ofBuiltIn(id);
        }
        List<Section> conditional = new ArrayList<>();
        for (String section : NumberStyle.withoutLiterals(code).split(";", -1)) {
            Matcher condition = CONDITION.matcher(section);
            if (!condition.find()) {
                return new NumberFormat(0, code, conditional, NumberStyle.ofSection(section), Zeros.ofCode(code));
            }
            conditional.add(new Section(
                    condition.group(1), Double.parseDouble(condition.group(2)), NumberStyle.ofSection(section)));
        }
        return new NumberFormat(0, code, conditional, NumberStyle.NUMBER, null);
    }

    NumberStyle styleOf(double number) {
        for (Section section : conditional) {
            if (section.takes(number)) {
                return section.style();
            }
        }
        return otherwise;
    }
}

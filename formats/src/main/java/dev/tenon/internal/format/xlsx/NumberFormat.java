package dev.tenon.internal.format.xlsx;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell's number format, whose sections may each take other numbers, as in {@code [<1]h:mm;yyyy-mm-dd}. */
record NumberFormat(List<Section> conditional, NumberStyle otherwise) {
    static final NumberFormat GENERAL = new NumberFormat(List.of(), NumberStyle.NUMBER);

    private static final Pattern CONDITION = Pattern.compile("\\[([<>=]{1,2}) *(-?\\d+(?:\\.\\d+)?)]");

    /** Takes the numbers that compare so with the limit. */
    record Section(String comparison, double limit, NumberStyle style) {
        boolean takes(double number) {
            return comparison.indexOf(number < limit ? '<' : number > limit ? '>' : '=') >= 0;
        }
    }

    static NumberFormat ofCode(String code) {
        List<Section> conditional = new ArrayList<>();
        for (String section : NumberStyle.withoutLiterals(code).split(";", -1)) {
            Matcher condition = CONDITION.matcher(section);
            if (!condition.find()) {
                return new NumberFormat(conditional, NumberStyle.ofSection(section));
            }
            conditional.add(new Section(
                    condition.group(1), Double.parseDouble(condition.group(2)), NumberStyle.ofSection(section)));
        }
        return new NumberFormat(conditional, NumberStyle.NUMBER);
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

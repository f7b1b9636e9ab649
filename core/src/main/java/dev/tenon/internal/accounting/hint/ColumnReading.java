package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One way to read a column as a key: a rule that a hint could advise, and the reading options that it needs.
 *
 * @param settings the value that the column's table needs for each option; empty if the option must not be given
 * @param encoders gives one for each thread
 */
public record ColumnReading(
        Match rule, Map<String, String> settings, Supplier<KeyEncoder> encoders, boolean hasHours, boolean hasOffsets) {
    public static final ColumnReading AS_TEXT = under(new KeyRule(Match.TEXT), Map.of());

    /** A rule may refuse a few values, such as a stray "n/a". */
    private static final double LEAST_READ_SHARE = 0.9;

    /** Shorter words are codes, in which every mark counts. */
    private static final int SHORTEST_NAME = 4;

    private static final int LONGEST_NAME = 60;

    /** Those that suit some values of a column. The first is as text. */
    public static List<ColumnReading> allOf(Expression column, String table, List<String> texts) {
        KeySide key = new KeySide(column, table);
        List<ColumnReading> readings = new ArrayList<>(List.of(AS_TEXT));
        int kinds = Characters.in(texts);
        if ((kinds & Characters.DIGIT) != 0 && !key.isTemporal()) {
            addNumbers(Match.NUMBER, key, texts, readings);
            addNumbers(Match.AMOUNT, key, texts, readings);
        }
        boolean areDigitsOfDays =
                kinds == Characters.DIGIT && texts.stream().allMatch(text -> text.length() == "yyyyMMdd".length());
        if (areDigitsOfDays || !DateShapes.of(texts).isEmpty()) {
            readings.addAll(DateMends.readingsOf(key, texts));
        }
        if (key.isText() && (kinds & Characters.LETTER) != 0) {
            readings.add(under(new KeyRule(Match.IGNORE_CASE), Map.of()));
            double length = texts.stream().mapToInt(String::length).average().orElse(0);
            if (length >= SHORTEST_NAME && length <= LONGEST_NAME) {
                readings.add(under(new KeyRule(Match.NAME), Map.of()));
            }
        }
        return readings;
    }

    private static void addNumbers(Match rule, KeySide key, List<String> texts, List<ColumnReading> readings) {
        Character given = key.isText() ? key.notation().decimalMark() : null;
        boolean isOpen = key.isText() && given == null && RuleMends.isMarked(texts);
        for (String mark : isOpen ? List.of(",", ".") : List.of("")) {
            KeyRule marked = new KeyRule(rule, null, mark.isEmpty() ? given : Character.valueOf(mark.charAt(0)));
            if (new Respelling(null, marked.newEncoder(), Map.of()).countRead(texts)
                    >= LEAST_READ_SHARE * texts.size()) {
                boolean depends = key.isText() && given == null && (Characters.in(texts) & Characters.MARK) != 0;
                readings.add(under(marked, depends ? Map.of("--decimal", mark) : Map.of()));
            }
        }
    }

    private static ColumnReading under(KeyRule rule, Map<String, String> settings) {
        return new ColumnReading(
                rule.match(), settings, rule::newEncoder, /* hasHours= */ false, /* hasOffsets= */ false);
    }

    /** Where both tell the hour, the rule for days would pair each hour with every other. A zone is never guessed. */
    public boolean canMeet(ColumnReading other) {
        return rule == other.rule
                && !(rule == Match.DATE && hasHours && other.hasHours)
                && !(rule == Match.TIME && hasOffsets != other.hasOffsets);
    }
}

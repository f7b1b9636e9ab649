package dev.tenon.internal.data.order;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the options that read values in an {@link OtherSpelling}. */
public final class SpellingAdvice {
    private static final List<String> DAYS = List.of(
            "dd/MM/yyyy",
            "MM/dd/yyyy",
            "d/M/yyyy",
            "M/d/yyyy",
            "d/M/yy",
            "M/d/yy",
            "yyyy/M/d",
            "d/MMM/yyyy",
            "d/MMM/yy",
            "d/MMMM/yyyy",
            "yyyy/MMM/d",
            "MMM/d/yyyy",
            "MMMM/d/yyyy",
            "MMM d, yyyy",
            "MMMM d, yyyy",
            "dMMMyyyy",
            "EEE, d MMM yyyy",
            "EEEE, MMMM d, yyyy");
    private static final List<String> MONTHS = List.of("M/yyyy", "MMM/yyyy", "MMMM/yyyy");
    private static final List<String> CLOCKS = List.of(
            "H:mm", "H:mm:ss", "H:mm[:ss]", "H:mm:ss.SSS", "h:mm a", "h:mm:ss a", "h:mma", "H:mm:ss Z", "H:mm:ss z");
    private static final String UNKNOWN_PATTERN = "PATTERN";

    private SpellingAdvice() {}

    /** One side's values in another spelling. */
    public record Found(Origin origin, List<String> values) {}

    /**
     * For values that were sampled, and so can tell the date format.
     *
     * @param ruled the side that a rule is best named for
     * @param meetsTimes whether values with a time of day are compared too
     */
    public static String forSample(OtherSpelling spelling, List<Found> found, Origin ruled, boolean meetsTimes) {
        Set<String> options = new LinkedHashSet<>();
        StringBuilder doubts = new StringBuilder();
        boolean needsTime = meetsTimes;
        for (Found side : found) {
            List<String> choices = spelling == OtherSpelling.DATE ? patternsOf(side) : marksOf(spelling, side);
            needsTime |= spelling == OtherSpelling.DATE && hasTimeOrNoDay(side, choices);
            String name = spelling == OtherSpelling.DATE ? "--date-format" : "--decimal";
            if (!choices.isEmpty()) {
                options.add(Unfit.option(name, side.origin.table(), choices.get(0)));
            }
            if (choices.size() > 1) {
                doubts.append(" (or ")
                        .append(Unfit.option(name, side.origin.table(), choices.get(1)))
                        .append(", which fits the first rows too)");
            }
        }
        String text = found.get(0).values.get(0);
        return sentence(spelling, text, ruled, needsTime, String.join(" ", options) + doubts);
    }

    static String forRow(OtherSpelling spelling, String text, Origin origin) {
        Found found = new Found(origin, List.of(text));
        if (spelling != OtherSpelling.DATE) {
            return forSample(spelling, List.of(found), origin, /* meetsTimes= */ false);
        }
        String option = origin.notation().dateFormat() == null
                ? Unfit.option("--date-format", origin.table(), UNKNOWN_PATTERN)
                : "";
        return sentence(spelling, text, origin, /* needsTime= */ true, option);
    }

    private static String sentence(
            OtherSpelling spelling, String text, Origin ruled, boolean needsTime, String options) {
        String byCodePoint = ", or " + ruled.matchOption(Match.TEXT) + " to order by code point";
        if (spelling == OtherSpelling.DATE && text.matches("\\d{4}-\\d\\d-\\d\\d")) {
            return Words.quoted(text) + " is no day of the calendar. Add " + Unfit.option("--null", ruled.table(), text)
                    + " if it means no value" + byCodePoint;
        }
        String rule = switch (spelling) {
            case DATE -> ruled.matchOption(needsTime ? Match.TIME : Match.DATE);
            case NUMBER -> options.isEmpty() ? ruled.matchOption(Match.NUMBER) : "";
            case AMOUNT -> ruled.matchOption(Match.AMOUNT);
            case ADDRESS -> ruled.matchOption(Match.IP);
        };
        return Words.quoted(text) + " looks like " + spelling.noun() + ", but would be ordered as a word. Add "
                + (rule + " " + options).strip() + " to read it" + byCodePoint;
    }

    private static boolean hasTimeOrNoDay(Found side, List<String> patterns) {
        String pattern = patterns.isEmpty() ? side.origin.notation().dateFormat() : patterns.get(0);
        return pattern == null || !pattern.contains("d") || pattern.contains(":");
    }

    /** None if the table's own format reads the values; two if they do not show whether the day or the month is first. */
    private static List<String> patternsOf(Found side) {
        String given = side.origin.notation().dateFormat();
        if (given != null && reads(given, side.values)) {
            return List.of();
        }
        for (String pattern : candidates(side.values.get(0))) {
            if (reads(pattern, side.values)) {
                String swapped = pattern.replaceFirst("^(d+)(\\W)(MM?)(?!M)", "$3$2$1");
                return !swapped.equals(pattern) && reads(swapped, side.values)
                        ? List.of(pattern, swapped)
                        : List.of(pattern);
            }
        }
        return List.of(UNKNOWN_PATTERN);
    }

    private static List<String> candidates(String example) {
        String separator = example.replaceFirst("^\\w*([-./ ])?.*", "$1");
        List<String> patterns = new ArrayList<>(CLOCKS);
        for (String day : DAYS) {
            String date = day.replace("/", separator.isEmpty() ? "/" : separator);
            patterns.add(date);
            for (String clock : example.contains(":") ? CLOCKS : List.<String>of()) {
                patterns.addAll(List.of(date + " " + clock, date + ":" + clock));
            }
        }
        for (String month : MONTHS) {
            patterns.add(month.replace("/", separator));
        }
        return patterns;
    }

    private static boolean reads(String pattern, List<String> values) {
        TimeReader reader = new TimeReader(new Notation(pattern, null, null));
        return values.stream().allMatch(value -> reader.read(Value.of(Kind.TEXT, value)));
    }

    /** None if the table's own notation reads the values; both if either mark does. */
    private static List<String> marksOf(OtherSpelling spelling, Found side) {
        if (spelling == OtherSpelling.ADDRESS
                || readsAmounts(side.origin.notation().decimalMark(), side.values)) {
            return List.of();
        }
        boolean point = readsAmounts('.', side.values);
        return point == readsAmounts(',', side.values) ? List.of(".", ",") : List.of(point ? "." : ",");
    }

    private static boolean readsAmounts(@Nullable Character mark, List<String> values) {
        KeyEncoder amounts = new KeyRule(Match.AMOUNT, null, mark).newEncoder();
        try {
            values.forEach(value -> amounts.append(Value.of(Kind.TEXT, value), new Block()));
            return true;
        } catch (BadRowException e) {
            return false;
        }
    }
}

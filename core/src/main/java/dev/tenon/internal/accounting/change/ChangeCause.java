package dev.tenon.internal.accounting.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Match;
import dev.tenon.internal.data.key.ByValue;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.key.Domain;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A way in which two cells can say the same, and the options that see through it.
 *
 * @param setting the reading option that the rule needs for one table, or empty
 */
record ChangeCause(Match rule, int table, String setting, String value, Notation older, Notation newer) {
    private static final List<String> DATE_FORMATS = List.of(
            "d/M/yyyy",
            "M/d/yyyy",
            "d.M.yyyy",
            "d-M-yyyy",
            "M-d-yyyy",
            "yyyy/M/d",
            "yyyyMMdd",
            "d MMM yyyy",
            "d-MMM-yyyy",
            "MMM d, yyyy");
    private static final Pattern YEAR = Pattern.compile("\\d{4}");
    private static final Pattern MIDNIGHT = Pattern.compile("[T ]00:00(:00(\\.0+)?)?$");

    /** The plainest come first, and win a tie. */
    static List<ChangeCause> likelyFor(List<List<String>> changes, Notation older, Notation newer) {
        List<ChangeCause> causes = new ArrayList<>();
        for (Match rule : List.of(Match.TEXT, Match.IGNORE_CASE, Match.NUMBER, Match.AMOUNT)) {
            causes.add(new ChangeCause(rule, 0, "", "", older, newer));
        }
        // These spare most diffs the parsers of marks and dates.
        boolean hasYears = mostHave(changes, YEAR, 0) && mostHave(changes, YEAR, 1);
        for (int table = 0; table < 2; table++) {
            Notation own = table == 0 ? older : newer;
            if (own.decimalMark() == null && mostHave(changes, Pattern.compile("\\d,\\d"), table)) {
                for (char mark : new char[] {',', '.'}) {
                    Notation marked = new Notation(own.dateFormat(), mark, own.zone());
                    causes.add(new ChangeCause(
                            Match.NUMBER,
                            table,
                            "--decimal",
                            "" + mark,
                            table == 0 ? marked : older,
                            table == 0 ? newer : marked));
                }
            }
        }
        if (hasYears) {
            addDates(causes, older, newer);
        }
        return causes;
    }

    private static void addDates(List<ChangeCause> causes, Notation older, Notation newer) {
        causes.add(new ChangeCause(Match.TIME, 0, "", "", older, newer));
        causes.add(new ChangeCause(Match.DATE, 0, "", "", older, newer));
        for (int table = 0; table < 2; table++) {
            Notation own = table == 0 ? older : newer;
            for (String format : own.dateFormat() == null ? DATE_FORMATS : List.<String>of()) {
                Notation dated = new Notation(format, own.decimalMark(), own.zone());
                causes.add(new ChangeCause(
                        Match.DATE,
                        table,
                        "--date-format",
                        format,
                        table == 0 ? dated : older,
                        table == 0 ? newer : dated));
            }
        }
    }

    private static boolean mostHave(List<List<String>> changes, Pattern pattern, int table) {
        int found = 0;
        for (List<String> change : changes) {
            found += pattern.matcher(change.get(table)).find() ? 1 : 0;
        }
        return 2 * found > changes.size();
    }

    /** The changes, each an old and a new text, that are none under these options. */
    List<List<String>> explained(List<List<String>> changes) {
        KeyEncoder olds = encoderFor(older, changes);
        KeyEncoder news = encoderFor(newer, changes);
        List<List<String>> explained = new ArrayList<>();
        for (List<String> change : changes) {
            // Equal texts were cut short, or are a null and an empty string.
            if (!change.get(0).equals(change.get(1)) && keepsTime(change.get(0)) && keepsTime(change.get(1))) {
                String before = encoded(olds, change.get(0));
                if (before != null && before.equals(encoded(news, change.get(1)))) {
                    explained.add(change);
                }
            }
        }
        return explained;
    }

    private KeyEncoder encoderFor(Notation notation, List<List<String>> changes) {
        Domain domain = Domain.of(rule);
        if (domain == null) {
            return new KeyRule(rule).newEncoder();
        }
        TimeReader time = new TimeReader(Notation.STANDARD);
        boolean hasOffsets = domain.hasInstants()
                && time.read(Value.of(Kind.TEXT, changes.get(0).get(0)))
                && time.hasOffset();
        Clock clock = hasOffsets ? new Clock(Clock.Basis.UTC, notation.zone(), "") : Clock.WALL;
        return new ByValue(domain, ByValue.Purpose.KEY_OR_OTHER_TEXT, Origin.of(notation), clock).newEncoder();
    }

    /** The rule for dates would hide a real change in the time of day. */
    private boolean keepsTime(String text) {
        return rule != Match.DATE
                || text.indexOf(':') < 0
                || MIDNIGHT.matcher(text).find();
    }

    private static @Nullable String encoded(KeyEncoder encoder, String text) {
        Block bytes = new Block();
        try {
            encoder.append(Value.of(Kind.TEXT, text), bytes);
            return new String(bytes.bytes(), 0, bytes.length(), UTF_8);
        } catch (BadRowException e) {
            return null;
        }
    }

    /** As {@link Hint#cause} has it. */
    String name() {
        return rule == Match.TEXT ? "blanks" : rule == Match.IGNORE_CASE ? "case" : Words.option(rule);
    }

    String inWords() {
        return switch (rule) {
            case TEXT -> "blanks or invisible characters";
            case IGNORE_CASE -> "case";
            default -> "how the " + Words.option(rule) + " is spelled";
        };
    }
}

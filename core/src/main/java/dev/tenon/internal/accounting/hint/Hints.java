package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.accounting.report.RepeatedKeys;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.accounting.report.StepWatcher;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Finds every hint of a finished join. */
public final class Hints {
    private static final int SHOWN_KEYS = 3;
    /** A key that was joined in several places may have lost a row to each, which shows less in a rounded count. */
    private static final long EXACT_ROWS = 100;

    private Hints() {}

    /** The hints, step by step. */
    public static List<Hint> find(Request request, BoundJoin join, Plan plan, TaskReport report, Rereader rereader) {

        List<String> tableNames = new ArrayList<>();
        for (BoundJoin.Table table : join.tables()) {
            tableNames.add(table.options().advice.subject());
        }
        List<Hint> hints = new ArrayList<>();
        for (int index = 0; index < join.steps().size(); index++) {
            StepKeys keys = StepKeys.of(request, join, index, tableNames, report);
            if (plan.step(index).showsKeys()) {
                addUnmatched(keys, rereader, hints);
                addManyToMany(keys, hints);
                NullHint.add(keys, tableNames, rereader, hints);
            }
        }
        addSameColumns(join.tables(), hints);
        return List.copyOf(hints);
    }

    /** One hint at most, as advice for two causes could contradict itself. */
    private static void addUnmatched(StepKeys keys, Rereader rereader, List<Hint> hints) {
        if (keys.tally().leftUnmatchedRows() == 0) {
            return;
        }
        Hint rounded = RoundedHint.find(keys);
        Hint cause = rounded != null ? rounded : NearMisses.find(keys, rereader);
        cause = cause != null ? cause : SpellingHint.find(keys, rereader);
        if (cause != null) {
            hints.add(cause);
        } else {
            addNoMatch(keys, hints);
        }
    }

    private static void addManyToMany(StepKeys keys, List<Hint> hints) {
        List<RepeatedKeys.Counted> repeated = keys.tally().manyToManyKeys().heaviest(1);
        if (!repeated.isEmpty()) {
            RepeatedKeys.Counted heaviest = repeated.get(0);
            String example = Words.quoted(heaviest.key()) + ": " + inWords(heaviest.leftRows(), keys.tally()) + " of "
                    + keys.name(Side.LEFT) + " times " + Words.number(heaviest.rightRows()) + " of "
                    + keys.name(Side.RIGHT);
            String message = "keys repeat in both tables, which multiplies rows (the heaviest is " + example
                    + "). Add a column to the key, or try --multiple first"
                    + (keys.request().query == null ? ", or --one-to-one to use each row once" : "");
            hints.add(new Hint("many-to-many", message, example, "--multiple first"));
        }
    }

    private static String inWords(long leftRows, StepTally tally) {
        return leftRows > EXACT_ROWS || tally.leftMatchedRows() > StepWatcher.EXACT_REPEATS
                ? "about " + Words.count(Words.roughly((double) leftRows), "row")
                : Words.count(leftRows, "row");
    }

    private static void addNoMatch(StepKeys keys, List<Hint> hints) {
        StepTally tally = keys.tally();
        KeySample right = keys.samples().right();
        if (tally.leftMatchedRows() == 0
                && (tally.rightBlankRows() > 0 || !right.rows().isEmpty())) {
            String example = keys.name(Side.LEFT) + " has "
                    + shown(keys.samples().unmatchedLeft()) + "; " + keys.name(Side.RIGHT) + " has " + shown(right);
            hints.add(new Hint(
                    "no-match",
                    "nothing matched (" + example + "). Check that these are the right key columns"
                            + (keys.step().condition() == null
                                            && keys.request().matching.loose.isEmpty()
                                    ? ""
                                    : ", and that the rest of the join's condition can hold"),
                    example,
                    ""));
        }
    }

    private static String shown(KeySample sample) {
        StringJoiner shown = new StringJoiner(", ").setEmptyValue("only blank or very long keys");
        for (String key : sample.someUnmatched(SHOWN_KEYS)) {
            shown.add(Words.quoted(key));
        }
        return shown.toString();
    }

    private static void addSameColumns(List<BoundJoin.Table> tables, List<Hint> hints) {
        Map<List<String>, String> pathByHeader = new HashMap<>();
        String example = null;
        int unnamed = 0;
        for (int index = 0; index < tables.size() && tables.size() > 2; index++) {
            ReadOptions table = tables.get(index).options();
            Source source = tables.get(index).source();
            if (table.name == null && source.named()) {
                unnamed++;
                String earlier = pathByHeader.putIfAbsent(Column.namesOf(source.columns()), table.path);
                if (earlier != null && !earlier.equals(table.path) && example == null) {
                    example = Words.printable(earlier + " and " + table.path);
                }
            }
        }
        if (example != null && unnamed > 2) {
            String message = example
                    + " have the same columns, and were joined to each other. If they are parts of one table, put their glob in quotes";
            hints.add(new Hint("same-columns", message, example, ""));
        }
    }
}

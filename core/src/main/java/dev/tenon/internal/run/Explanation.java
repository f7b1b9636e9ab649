package dev.tenon.internal.run;

import dev.tenon.Compression;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.JoinCondition;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.planning.bind.SortTerm;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The text of {@code --explain}. */
final class Explanation {
    private final StringBuilder text = new StringBuilder();

    private Explanation() {}

    static String of(Prepared prepared, List<String> strategy, Estimator.Estimate estimate) {
        Explanation explanation = new Explanation();
        BoundJoin join = prepared.join();
        for (int table = 0; table < join.tables().size(); table++) {
            explanation.addTable(join.tables().get(table), estimate.tableRows().get(table));
        }
        explanation.addPlan(prepared, strategy);
        explanation.addOutput(prepared, estimate);
        return explanation.text.toString();
    }

    private void addTable(BoundJoin.Table table, String rows) {
        Source source = table.source();
        ReadOptions options = table.options();
        heading("table " + table.name());
        String files =
                source.files().size() > 1 ? ", " + Words.count(source.files().size(), "file") : "";
        line("path", options.path + files + (source.storedBytes() < 0 ? "" : ", " + Words.bytes(source.storedBytes())));
        line("rows", rows);
        line("format", Words.option(source.format()) + (options.format != null ? " (given)" : " (found)"));
        for (Setting setting : source.firstContent().settings()) {
            line(
                    setting.name(),
                    setting.value() + (setting.given() ? " (given)" : setting.notable() ? " (found)" : " (default)"));
        }
        if (source.firstContent().skippedRows() > 0) {
            line("skipped", Words.count(source.firstContent().skippedRows(), "line") + " at the top");
        }
        line(
                "columns",
                source.named()
                        ? Words.list(Column.namesOf(source.columns()))
                        : source.columns().size() + ", by position");
        addCondition("filter", table.filter());
    }

    private void addPlan(Prepared prepared, List<String> strategy) {
        heading("plan");
        Plan plan = prepared.plan();
        for (int index = 0; index < prepared.join().steps().size(); index++) {
            Step step = plan.steps().get(index);
            String right = plan.tables().get(index + 1).name();
            Matching matching = plan.expands() ? null : step.matching();
            line(
                    "step " + (index + 1),
                    Words.option(step.kind()) + " join with " + right
                            + inWords(
                                    step.keys(),
                                    matching == null ? null : matching.rounds().get(0))
                            + (matching != null && matching.oneToOne() ? ", one to one" : "")
                            + (plan.expands() && step.matching() != null ? ", one to one, identical rows first" : ""));
            for (int round = 1; matching != null && round < matching.rounds().size(); round++) {
                line("else", inWords(step.keys(), matching.rounds().get(round)).strip());
            }
            JoinCondition condition = step.condition();
            if (condition != null) {
                RangeCondition range = condition.range();
                line(
                        "condition",
                        condition.whole().describe() + (range == null ? "" : ", by an index of " + range.describe()));
            }
        }
        Expansion expansion = prepared.join().expansion();
        if (expansion == null) {
            addCondition("filter", prepared.join().filter());
        } else {
            addComparison(expansion.ledger());
        }
        StringJoiner order = new StringJoiner(", ");
        for (SortTerm term : prepared.join().order()) {
            order.add(term.key().describe() + (term.descending() ? " desc" : ""));
        }
        if (order.length() > 0) {
            line("sort", order.toString());
        }
        for (String sentence : strategy) {
            line("how", sentence);
        }
    }

    private static String inWords(List<Step.Key> own, Matching.@Nullable Round round) {
        List<Step.Key> equal = new ArrayList<>(own);
        equal.addAll(round == null ? List.of() : round.keys());
        StringJoiner keys = new StringJoiner(" and ", " on ", "").setEmptyValue("");
        for (Step.Key key : equal) {
            keys.add(key.description() + " (" + Words.option(key.match()) + ")");
        }
        LooseKey loose = round == null ? null : round.loose();
        return (loose == null ? keys : keys.add(loose.describe())).toString();
    }

    private void addComparison(Ledger ledger) {
        List<String> compared = new ArrayList<>();
        for (Ledger.Entry column : ledger.compared()) {
            compared.add(
                    ledger.names().get(column.column()) + (column.rule().isEmpty() ? "" : " (" + column.rule() + ")"));
        }
        if (!compared.isEmpty()) {
            line("compare", Words.list(compared));
        }
        List<String> unshared = new ArrayList<>(ledger.onlyInOld());
        unshared.addAll(ledger.onlyInNew());
        if (!unshared.isEmpty()) {
            line("unshared", Words.list(unshared));
        }
    }

    private void addOutput(Prepared prepared, Estimator.Estimate estimate) {
        OutputFormat format = prepared.plan().output();
        heading("output");
        line("to", prepared.output().name());
        Compression compression = format.compression();
        line(
                "format",
                Words.option(format.format())
                        + (OutputFormat.isDelimited(format.format())
                                ? ", delimiter " + Words.quoted(format.style().delimiter())
                                        + (format.header() ? "" : ", no header")
                                : "")
                        + (compression == null ? "" : ", " + Words.option(compression)));
        line("columns", String.join(", ", Column.namesOf(format.columns())));
        line("rows", prepared.plan().expands() ? "not known until the cells are compared" : estimate.outputRows());
    }

    private void addCondition(String label, @Nullable Expression condition) {
        if (condition != null) {
            line(label, condition.describe());
        }
    }

    private void heading(String title) {
        text.append(text.isEmpty() ? "" : "\n").append(Words.printable(title)).append('\n');
    }

    private void line(String label, String value) {
        text.append("  ")
                .append(label)
                .append(" ".repeat(Math.max(1, 11 - label.length())))
                .append(Words.printable(value))
                .append('\n');
    }
}

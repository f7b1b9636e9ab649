package dev.tenon.internal.run;

import dev.tenon.JoinKind;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Estimates the rows of a join from a bounded sample of each table's keys. */
final class Estimator {
    private final Plan plan;
    private final Inputs inputs;
    private final Control control;

    /** In words, as they say how sure they are. */
    record Estimate(List<String> tableRows, String outputRows) {}

    Estimator(Plan plan, Inputs inputs, Control control) {
        this.plan = plan;
        this.inputs = inputs;
        this.control = control;
    }

    Estimate estimate() {
        List<String> tableRows = new ArrayList<>();
        KeyCounts left = KeyCounts.sample(plan, 0, inputs, control);
        tableRows.add(inWords(left.tableRows(), left.isWhole()));
        double rows = left.tableRows();
        boolean exact = left.isWhole() && plan.steps().size() <= 1;
        boolean bounded = false;
        String assumption = plan.steps().size() > 1 ? ", if every row finds a partner after the first step" : "";
        for (int index = 0; index < plan.steps().size(); index++) {
            Step step = plan.steps().get(index);
            KeyCounts right = KeyCounts.sample(plan, index + 1, inputs, control);
            tableRows.add(inWords(right.tableRows(), right.isWhole()));
            if (step.matching() == null) {
                rows = index == 0 ? firstStep(step, left, right) : rows * fanOut(step, right);
            } else {
                // Samples of equal keys cannot tell which rows will find a partner.
                assumption = ", if every row finds one partner";
                rows = step.kind() == JoinKind.ANTI ? 0 : rows;
            }
            exact &= right.isWhole();
            bounded |= step.condition() != null || step.output().filter() != null;
        }
        String output = inWords(Math.min(rows, (double) plan.limitRows()), exact);

        return new Estimate(tableRows, output + assumption + (bounded ? ", before conditions" : ""));
    }

    /** A pair is in the samples only if both its rows are, so the pairs there scale by both rates. */
    private static double firstStep(Step step, KeyCounts left, KeyCounts right) {
        double pairs = 0;
        double leftMatched = 0;
        double rightMatched = 0;
        for (Map.Entry<Long, Integer> key : left.rowsByHash().entrySet()) {
            int partners = right.rowsByHash().getOrDefault(key.getKey(), 0);
            pairs += (double) key.getValue() * partners;
            leftMatched += partners > 0 ? key.getValue() : 0;
            rightMatched += partners;
        }
        double scale = 1 / (left.rate() * right.rate());
        leftMatched = Math.min(left.tableRows(), leftMatched * scale);
        double leftUnmatched = left.tableRows() - leftMatched;
        double rightUnmatched = Math.max(0, right.tableRows() - rightMatched * scale);
        double paired = step.choice() != Choice.ALL ? leftMatched : pairs * scale;
        return (step.kind() == JoinKind.ANTI ? 0 : paired)
                + (Step.writesUnmatchedLeft(step.kind()) ? leftUnmatched : 0)
                + (Step.writesUnmatchedRight(step.kind()) ? rightUnmatched : 0);
    }

    private static double fanOut(Step step, KeyCounts right) {
        if (step.choice() != Choice.ALL) {
            return 1;
        }
        return step.keys().isEmpty()
                ? right.tableRows()
                : Math.max(
                        1,
                        right.tableRows()
                                * right.rate()
                                / Math.max(1, right.rowsByHash().size()));
    }

    private static String inWords(double rows, boolean exact) {
        if (Double.isNaN(rows)) {
            return "not known until the pipe ends";
        }
        return exact ? Words.number(Math.round(rows)) : "about " + Words.number(Words.roughly(rows));
    }
}

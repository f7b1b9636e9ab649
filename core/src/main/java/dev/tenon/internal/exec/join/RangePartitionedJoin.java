package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.range.RangeCuts;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.expression.Side;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Joins by a range where one key's rows, or a table with no key, are larger than memory. The left rows are divided by
 * their values, and each part gets a copy of the right rows that reach into it. So a left row still meets all its
 * candidates at once, and only the marks of the copies need merging.
 */
final class RangePartitionedJoin {
    private static final int MAX_PARTS = 256;

    private final RangeCondition range;
    private final Workspace workspace;
    private final MemoryBudget budget;

    RangePartitionedJoin(RangeCondition range, Workspace workspace, MemoryBudget budget) {
        this.range = range;
        this.workspace = workspace;
        this.budget = budget;
    }

    void run(List<SpillRun> left, List<SpillRun> right, JoinRules rules, JoinWorker worker) {
        MarkLog marks = new MarkLog(workspace, worker.number());
        join(left, right, rules, worker.logging(marks));
        if (!rules.demand().excusesWork()) {
            marks.settle(right, worker, budget);
        }
    }

    /** It keeps the right runs. */
    private void join(List<SpillRun> left, List<SpillRun> right, JoinRules rules, JoinWorker worker) {
        Feed rightRows = RunMerger.keeping(workspace, right);
        RangeCuts cuts = new RangeCuts(range, worker.tools().origins());
        long[] costBytes = {0};
        rightRows.drain(List.<Lane>of(block -> {
            costBytes[0] += rules.costOf(block);
            cuts.sample(block);
        }));
        Feed leftRows = RunMerger.consuming(workspace, left);
        if (costBytes[0] <= budget.limitBytes()) {
            InMemoryJoin.runWithin(budget, leftRows, rightRows, rules, worker, Slice.WHOLE, workspace.control());
            return;
        }
        long affordable = Math.min(MAX_PARTS, RunMerger.affordableRuns(budget, workspace));
        cuts.choose((int) Math.min(affordable, 2 * costBytes[0] / Math.max(1, budget.limitBytes()) + 1));
        RunMerger.keeping(workspace, left).drain(List.<Lane>of(cuts::noteLeftRows));
        if (!cuts.divideWell(rightRows)) {
            new BlockNestedLoopJoin(rules, workspace, budget, worker).run(leftRows, rightRows);
            return;
        }
        List<SpillRun> lefts = divide(leftRows, cuts, Side.LEFT, worker);
        List<SpillRun> rights = divide(rightRows, cuts, Side.RIGHT, worker);
        SpilledResults results = new SpilledResults(rules, workspace);
        for (int part = 0; part < lefts.size(); part++) {
            List<SpillRun> partLeft = List.of(lefts.get(part));
            List<SpillRun> partRight = List.of(rights.get(part));
            results.collect(worker, (partRules, redirected) -> join(partLeft, partRight, partRules, redirected));
        }
        results.mergeInto(worker, budget);
    }

    private List<SpillRun> divide(Feed rows, RangeCuts cuts, Side side, JoinWorker worker) {
        RunWriter[] writers = new RunWriter[cuts.parts()];
        Arrays.setAll(writers, part -> new RunWriter(workspace.spill(), worker.number()));
        rows.drain(List.<Lane>of(block -> cuts.route(
                side, block, (part, row) -> writers[part].append(block.bytes(), row, Row.length(block.bytes(), row)))));
        return Stream.of(writers).map(RunWriter::finish).toList();
    }
}

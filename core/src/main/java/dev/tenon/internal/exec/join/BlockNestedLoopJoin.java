package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.plan.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Joins a key that is larger than memory. Its right rows are cut into slices that fit, and the left rows go past each
 * slice in turn, carrying the number of partners that they have so far.
 */
final class BlockNestedLoopJoin {

    private final JoinRules rules;
    private final Workspace workspace;
    private final MemoryBudget budget;
    private final JoinWorker worker;

    BlockNestedLoopJoin(JoinRules rules, Workspace workspace, MemoryBudget budget, JoinWorker worker) {
        this.rules = rules;
        this.workspace = workspace;
        this.budget = budget;
        this.worker = worker;
    }

    void run(Feed left, Feed right) {
        List<SpillRun> slices = cut(right);
        if (rules.choice() == Choice.LAST) {
            Collections.reverse(slices);
        }
        SpilledResults results = new SpilledResults(rules, workspace);
        Feed leftRows = Slice.withRecords(left);
        for (SpillRun slice : slices.subList(0, slices.size() - 1)) {
            RunWriter counted = new RunWriter(workspace.spill(), worker.number());
            joinSlice(
                    Relay.through(leftRows, (probe, number) -> copyingTo(counted, probe)),
                    slice,
                    Slice.NOT_LAST,
                    results);
            leftRows = RunMerger.consuming(workspace, List.of(counted.finish()));
        }
        joinSlice(leftRows, slices.get(slices.size() - 1), Slice.LAST, results);
        results.mergeInto(worker, budget);
    }

    private List<SpillRun> cut(Feed right) {
        final class Cutter implements Lane {
            final List<SpillRun> slices = new ArrayList<>();
            RunWriter writer = new RunWriter(workspace.spill(), worker.number());
            long sliceCost;

            @Override
            public void accept(Block block) {
                long cost = rules.costOf(block);
                if (sliceCost > 0 && sliceCost + cost > budget.limitBytes()) {
                    endSlice();
                }
                writer.accept(block);
                sliceCost += cost;
            }

            void endSlice() {
                slices.add(writer.finish());
                writer = new RunWriter(workspace.spill(), worker.number());
                sliceCost = 0;
            }
        }
        Cutter cutter = new Cutter();
        right.drain(List.of(cutter));
        cutter.endSlice();
        return cutter.slices;
    }

    private void joinSlice(Feed left, SpillRun slice, Slice place, SpilledResults results) {
        Feed right = RunMerger.consuming(workspace, List.of(slice));
        results.collect(
                worker,
                (sliceRules, redirected) -> InMemoryJoin.runWithin(
                        budget, left, right, sliceRules, redirected, place, workspace.control()));
    }

    /** The copy is taken after the probe, which adds to the counts. */
    private static Lane copyingTo(RunWriter copy, Lane probe) {
        return new Relay(probe) {
            @Override
            public void accept(Block block) {
                next.accept(block);
                copy.accept(block);
            }
        };
    }
}

package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.Multiple;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Joins a key that is larger than memory. Its right rows are cut into slices that fit, and the left rows go past each
 * slice in turn, carrying a flag that says whether they have matched yet.
 */
final class BlockNestedLoopJoin {
    private static final int MIN_MERGED_RUNS = 4;
    private static final int MAX_MERGED_RUNS = 1024;

    private final JoinRules rules;
    private final Workspace workspace;
    private final MemoryBudget budget;
    private final JoinWorker joiner;

    BlockNestedLoopJoin(JoinRules rules, Workspace workspace, MemoryBudget budget, JoinWorker joiner) {
        this.rules = rules;
        this.workspace = workspace;
        this.budget = budget;
        this.joiner = joiner;
    }

    void run(Feed left, Feed right) {
        List<SpillRun> slices = cut(right);
        if (rules.multiple() == Multiple.LAST) {
            Collections.reverse(slices);
        }
        SpilledResults results = new SpilledResults(rules, workspace);
        Feed leftRows = left;
        for (SpillRun slice : slices.subList(0, slices.size() - 1)) {
            RunWriter flagged = new RunWriter(workspace.spill(), joiner.worker());
            joinSlice(
                    Relay.through(leftRows, (probe, worker) -> copyingTo(flagged, probe)),
                    slice,
                    Probe.Slice.NOT_LAST,
                    results);
            leftRows = RunMerger.consuming(workspace, List.of(flagged.finish()));
        }
        joinSlice(leftRows, slices.get(slices.size() - 1), Probe.Slice.LAST, results);
        long affordableRuns = budget.limitBytes() / 2 / workspace.sizing().extentBytes();
        results.mergeInto(
                List.of(joiner),
                (int) Math.max(MIN_MERGED_RUNS, Math.min(MAX_MERGED_RUNS, affordableRuns)),
                /* showsProgress= */ false);
    }

    private List<SpillRun> cut(Feed right) {
        final class Cutter implements Lane {
            final List<SpillRun> slices = new ArrayList<>();
            RunWriter writer = new RunWriter(workspace.spill(), joiner.worker());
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
                writer = new RunWriter(workspace.spill(), joiner.worker());
                sliceCost = 0;
            }
        }
        Cutter cutter = new Cutter();
        right.drain(List.of(cutter));
        cutter.endSlice();
        return cutter.slices;
    }

    private void joinSlice(Feed left, SpillRun slice, Probe.Slice place, SpilledResults results) {
        try (MemoryBudget tableBudget = budget.share(budget.limitBytes())) {
            HashTable table = requireNonNull(new TableLoader(1, rules, tableBudget, null)
                    .load(RunMerger.consuming(workspace, List.of(slice)), workspace.control()));
            InMemoryJoin join = new InMemoryJoin(table, rules, workspace.control());
            results.collect(joiner, redirected -> join.run(left, List.of(redirected), place));
        }
    }

    /** The copy is taken after the probe, which sets the flags. */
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

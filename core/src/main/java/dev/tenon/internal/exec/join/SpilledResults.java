package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** The results of the parts of a join, each in order, until they can be merged. Unordered results are not held. */
final class SpilledResults {
    private final JoinRules rules;
    private final Workspace workspace;
    private final List<SpillRun> pairs = new ArrayList<>();
    private final List<SpillRun> unmatchedLeft = new ArrayList<>();
    private final List<SpillRun> unmatchedRight = new ArrayList<>();

    /** Joins one part. */
    interface Part {
        void run(JoinRules rules, JoinWorker worker);
    }

    SpilledResults(JoinRules rules, Workspace workspace) {
        this.rules = rules;
        this.workspace = workspace;
    }

    /** Runs one part. Where parts share left rows, they must be collected in the order of their right rows. */
    void collect(JoinWorker worker, Part part) {
        if (!rules.ordered()) {
            part.run(rules, worker);
            return;
        }
        RunWriter pairWriter = new RunWriter(workspace.spill(), worker.number());
        RunWriter leftWriter = new RunWriter(workspace.spill(), worker.number());
        RunWriter rightWriter = new RunWriter(workspace.spill(), worker.number());
        // The first rows of the whole are among the first so many of each part.
        Demand demand = rules.demand().forPart();
        Lane wanted = demand.meetingAt(rules.wantedRows(), pairWriter);
        part.run(
                rules.wanting(rules.wantedRows(), demand),
                worker.redirected(wanted, leftWriter, rightWriter, rules.writesLines()));
        add(pairWriter.finish(), leftWriter.finish(), rightWriter.finish());
    }

    /** Takes the results of a part that has run. */
    void add(SpillRun ofPairs, SpillRun ofLeft, SpillRun ofRight) {
        add(pairs, ofPairs);
        add(unmatchedLeft, ofLeft);
        add(unmatchedRight, ofRight);
    }

    private synchronized void add(List<SpillRun> runs, SpillRun run) {
        if (run.sizeBytes() > 0) {
            runs.add(run);
        }
    }

    /** For one worker's share of a larger join. */
    void mergeInto(JoinWorker worker, MemoryBudget budget) {
        merge(List.of(worker), RunMerger.affordableRuns(budget, workspace), 0, bytes -> {});
    }

    /**
     * For a whole join. It reads at most {@code fanIn} runs at once.
     *
     * @param writtenRows how many of the first pairs have been written already
     */
    void mergeInto(List<JoinWorker> workers, int fanIn, long writtenRows) {
        if (rules.ordered()) {
            long bytes = SpillRun.sizeOf(pairs) + SpillRun.sizeOf(unmatchedLeft) + SpillRun.sizeOf(unmatchedRight);
            workspace.control().beginPhase("restoring the order", bytes);
        }
        merge(workers, fanIn, writtenRows, workspace.control()::advance);
    }

    private void merge(List<JoinWorker> workers, int fanIn, long writtenRows, LongConsumer progress) {
        boolean untags = rules.writesLines() && !workers.get(0).tagsLines();
        Merge merge = new Merge(workers, fanIn, progress);
        merge.run(
                pairs,
                new RunMerger.Cut(untags ? Row.HEADER_BYTES : 0, writtenRows, rules.wantedRows()),
                JoinWorker::pairs);
        merge.run(unmatchedLeft, RunMerger.Cut.NOTHING, worker -> requireNonNull(worker.unmatchedLeft()));
        merge.run(unmatchedRight, RunMerger.Cut.NOTHING, worker -> requireNonNull(worker.unmatchedRight()));
    }

    private final class Merge {
        private final List<JoinWorker> workers;
        private final int fanIn;
        private final LongConsumer progress;

        Merge(List<JoinWorker> workers, int fanIn, LongConsumer progress) {
            this.workers = workers;
            this.fanIn = fanIn;
            this.progress = progress;
        }

        void run(List<SpillRun> runs, RunMerger.Cut cut, Function<JoinWorker, Lane> laneOf) {
            if (runs.isEmpty()) {
                return;
            }
            List<Lane> lanes = new ArrayList<>();
            for (JoinWorker worker : workers) {
                lanes.add(new Relay(laneOf.apply(worker)) {
                    @Override
                    public void accept(Block block) {
                        progress.accept(block.length() + (long) cut.headBytes() * block.rows());
                        next.accept(block);
                    }
                });
            }
            RunMerger.consuming(
                            workspace,
                            RunMerger.fewEnough(
                                    workspace, runs, fanIn, workers.get(0).number()),
                            cut)
                    .drain(lanes);
        }
    }
}

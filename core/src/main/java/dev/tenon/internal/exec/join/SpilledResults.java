package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The results of the parts of a join, each in order, until they can be merged. Unordered results are not held. */
final class SpilledResults {
    private final JoinRules rules;
    private final Workspace workspace;
    private final List<SpillRun> pairs = new ArrayList<>();
    private final List<SpillRun> unmatchedLeft = new ArrayList<>();
    private final List<SpillRun> unmatchedRight = new ArrayList<>();

    SpilledResults(JoinRules rules, Workspace workspace) {
        this.rules = rules;
        this.workspace = workspace;
    }

    /** Runs one part. Where parts share left rows, they must be collected in the order of their right rows. */
    void collect(JoinWorker worker, Consumer<JoinWorker> part) {
        if (!rules.ordered()) {
            part.accept(worker);
            return;
        }
        RunWriter pairWriter = new RunWriter(workspace.spill(), worker.number());
        RunWriter leftWriter = new RunWriter(workspace.spill(), worker.number());
        RunWriter rightWriter = new RunWriter(workspace.spill(), worker.number());
        part.accept(worker.redirected(pairWriter, leftWriter, rightWriter, rules.writesLines()));
        add(pairs, pairWriter.finish());
        add(unmatchedLeft, leftWriter.finish());
        add(unmatchedRight, rightWriter.finish());
    }

    private synchronized void add(List<SpillRun> runs, SpillRun run) {
        if (run.sizeBytes() > 0) {
            runs.add(run);
        }
    }

    /** Reads at most {@code fanIn} runs at once. */
    void mergeInto(List<JoinWorker> workers, int fanIn, boolean showsProgress) {
        boolean untags = rules.writesLines() && !workers.get(0).tagsLines();
        Merge merge = new Merge(workers, fanIn, showsProgress);
        if (showsProgress && rules.ordered()) {
            workspace
                    .control()
                    .beginPhase(
                            "restoring the order",
                            SpillRun.sizeOf(pairs) + SpillRun.sizeOf(unmatchedLeft) + SpillRun.sizeOf(unmatchedRight));
        }
        merge.run(pairs, untags ? Row.HEADER_BYTES : 0, JoinWorker::pairs);
        merge.run(unmatchedLeft, 0, worker -> requireNonNull(worker.unmatchedLeft()));
        merge.run(unmatchedRight, 0, worker -> requireNonNull(worker.unmatchedRight()));
    }

    private final class Merge {
        private final List<JoinWorker> workers;
        private final int fanIn;
        private final boolean showsProgress;

        Merge(List<JoinWorker> workers, int fanIn, boolean showsProgress) {
            this.workers = workers;
            this.fanIn = fanIn;
            this.showsProgress = showsProgress;
        }

        void run(List<SpillRun> runs, int skipBytes, Function<JoinWorker, Lane> laneOf) {
            if (runs.isEmpty()) {
                return;
            }
            List<Lane> lanes = new ArrayList<>();
            for (JoinWorker worker : workers) {
                lanes.add(new Relay(laneOf.apply(worker)) {
                    @Override
                    public void accept(Block block) {
                        workspace
                                .control()
                                .advance(showsProgress ? block.length() + (long) skipBytes * block.rows() : 0);
                        next.accept(block);
                    }
                });
            }
            RunMerger.consuming(workspace, fewEnough(runs), skipBytes).drain(lanes);
        }

        /** Merges neighbours, which keeps the order of rows with equal ids. */
        private List<SpillRun> fewEnough(List<SpillRun> runs) {
            if (runs.size() <= fanIn) {
                return runs;
            }
            List<SpillRun> merged = new ArrayList<>();
            for (int from = 0; from < runs.size(); from += fanIn) {
                RunWriter writer =
                        new RunWriter(workspace.spill(), workers.get(0).number());
                RunMerger.consuming(workspace, runs.subList(from, Math.min(runs.size(), from + fanIn)))
                        .drain(List.of(writer));
                merged.add(writer.finish());
            }
            return fewEnough(merged);
        }
    }
}

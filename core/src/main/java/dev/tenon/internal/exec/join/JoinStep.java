package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.fuzzy.Review;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.ProjectingLane;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Runs one step of a plan. It is given feeds and lanes; it starts no thread of its own choosing and names no file. */
public final class JoinStep {
    private final Step step;
    private final Setting setting;
    private final Workspace workspace;
    private final JoinRules rules;

    /**
     * What the pipeline decides for a step.
     *
     * @param wantedRows the most of its rows that can reach the output, or {@link Long#MAX_VALUE}
     * @param mayEndEarly whether a limit or a reader may end the run after the first rows
     * @param ordered whether its rows must keep the order of its inputs
     * @param blockBytes how large the blocks that it passes on grow
     * @param keptFreeBytes what it must leave to the operators that run while its table is in memory
     */
    public record Setting(
            KeyHasher hasher,
            JoinObserver.Source observers,
            RowCap cap,
            Demand demand,
            long wantedRows,
            boolean mayEndEarly,
            boolean ordered,
            int blockBytes,
            long keptFreeBytes) {}

    /**
     * One side of a step.
     *
     * @param estimatedBytes roughly its size as text, or -1. Unless the left is much the smaller, the right is drained
     *     first; with a right size of 0 it always is.
     */
    public record Input(Feed feed, long estimatedBytes) {}

    public JoinStep(Step step, Setting setting, Workspace workspace) {
        this.step = step;
        this.setting = setting;
        this.workspace = workspace;
        this.rules = JoinRules.of(step, setting.hasher(), setting.demand(), setting.wantedRows(), setting.ordered());
    }

    public Step step() {
        return step;
    }

    /** Whether a step with inputs of these sizes filters its right side by the left's keys. */
    public static boolean filtersRight(Step step, long leftBytes, long rightBytes, long budgetBytes) {
        return !step.keys().isEmpty()
                && step.matching() == null
                && SmallLeftJoin.pays(leftBytes, rightBytes, budgetBytes);
    }

    /** Joins, with one worker for each of the outputs. */
    public void run(Input left, Input right, List<StepOutputs> outputs) {
        Matching matching = step.matching();
        if (matching != null) {
            Review review = matching.isReviewed() ? new Review(workspace) : null;
            withWorkers(outputs, workers -> match(matching, left.feed(), right.feed(), workers, review));
            if (review != null) {
                review.writeTo(outputs.stream()
                        .map(lanes -> requireNonNull(lanes.review()))
                        .toList());
            }
            return;
        }
        // Checked before anything is joined, so that a key that multiplies rows writes none.
        Validation checked =
                new Validation(step, Validation.Keys.SHOWN, setting.hasher(), workspace, left.feed(), right.feed());
        checked.run(outputs.size());
        boolean filters = filtersRight(
                step,
                left.estimatedBytes(),
                right.estimatedBytes(),
                workspace.budget().limitBytes());
        IntFunction<JoinWorker> spareWorkers = setting.mayEndEarly() && setting.ordered()
                ? number -> newWorker(number, outputs.get(number), setting.cap().anew())
                : null;
        withWorkers(outputs, workers -> {
            Feed rightRows = observed(
                    checked.rows(Side.RIGHT), number -> workers.get(number).observer());
            if (filters) {
                new SmallLeftJoin(rules, workspace, workers, setting.keptFreeBytes(), spareWorkers)
                        .run(checked.rows(Side.LEFT), new Input(rightRows, right.estimatedBytes()));
            } else {
                new GraceHashJoin(rules, workspace, workers, setting.keptFreeBytes())
                        .run(checked.rows(Side.LEFT), rightRows, spareWorkers);
            }
        });
    }

    private void match(Matching matching, Feed left, Feed right, List<JoinWorker> workers, @Nullable Review review) {
        Feed lefts = matching.oneToOne() && step.index() > 0 && !setting.ordered()
                ? OriginOrder.restored(left, step, workers.size(), workspace)
                : left;
        if (matching.rounds().size() == 1) {
            new RoundJoin(step, 0, workspace, workers, setting.keptFreeBytes(), review).run(rules, lefts, right);
        } else {
            new FallbackJoin(step, rules, workspace, workers, setting.keptFreeBytes(), review).run(lefts, right);
        }
    }

    static Feed observed(Feed right, IntFunction<JoinObserver> observerOfWorker) {
        return Relay.through(right, (lane, worker) -> new Relay(lane) {
            private final JoinObserver observer = observerOfWorker.apply(worker);

            @Override
            public void accept(Block block) {
                observer.rightRowsArrived(block);
                next.accept(block);
            }

            @Override
            public boolean takesDeferredRows() {
                return next.takesDeferredRows();
            }
        });
    }

    /** Loads a right side that several tasks each hold whole, in memory whatever the budget says. */
    public CopiedTable loadCopy(Feed right) {
        MemoryBudget held = workspace.budget().share(workspace.budget().limitBytes());
        try {
            JoinObserver observer = setting.observers().newObserver(step);
            HashTable table = new TableLoader(1, rules, held, null)
                    .load(observed(right, worker -> observer), workspace.control());
            return new CopiedTable(
                    this, new InMemoryJoin(requireNonNull(table), rules, workspace.control()), observer, held);
        } catch (RuntimeException | Error e) {
            held.close();
            throw e;
        }
    }

    /** Takes right rows that are known to match nothing, and writes them where they are wanted, in no order. */
    public void dismissRight(Feed right, StepOutputs outputs) {
        withWorkers(List.of(outputs), workers -> {
            JoinWorker worker = workers.get(0);
            SettledRows settled = new SettledRows(worker.observer());
            Lane unmatched = worker.unmatchedRight();
            observed(right, number -> worker.observer()).drain(List.<Lane>of(block -> {
                boolean shows = worker.observer().wantsSettledRows();
                for (int row = 0; shows && row < block.length(); row += Row.length(block.bytes(), row)) {
                    settled.add(block.bytes(), row, /* found= */ false);
                }
                settled.flush();
                if (unmatched != null) {
                    unmatched.begin();
                    unmatched.accept(block);
                    unmatched.end();
                }
            }));
        });
    }

    /** The observers are finished even if the work stops early, and then say what had matched by that time. */
    void withWorkers(List<StepOutputs> outputs, Consumer<List<JoinWorker>> work) {
        List<JoinWorker> workers = new ArrayList<>();
        for (StepOutputs lanes : outputs) {
            workers.add(newWorker(workers.size(), lanes, setting.cap()));
        }
        try {
            work.accept(workers);
        } finally {
            for (JoinWorker worker : workers) {
                worker.observer().finish(worker.writer().droppedRows());
            }
        }
    }

    private JoinWorker newWorker(int number, StepOutputs lanes, RowCap cap) {
        RowOrigins origins = new RowOrigins(step);
        PairWriter writer = PairWriter.of(step.output(), origins);
        Lane unmatchedRight = lanes.unmatchedRight();
        if (Step.writesUnmatchedRight(step.kind())) {
            BufferedLane output = new BufferedLane(cap.guarding(lanes.output()), setting.blockBytes());
            Lane kept = new ProjectingLane(Side.RIGHT, writer, output);
            unmatchedRight = unmatchedRight == null ? kept : Relay.toBoth(kept, unmatchedRight);
        }
        JoinObserver observer = setting.observers().newObserver(step);
        JoinWorker.Tools tools =
                new JoinWorker.Tools(number, observer, writer, origins, cap, setting.blockBytes(), new Block());
        return new JoinWorker(tools, lanes.output(), lanes.unmatchedLeft(), unmatchedRight);
    }
}

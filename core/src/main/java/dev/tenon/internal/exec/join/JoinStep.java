package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.Cardinality;
import dev.tenon.internal.accounting.report.KeyVariety;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One step of a plan. An engine gives it feeds and lanes; it starts no thread of its own choosing and names no file. */
public final class JoinStep {
    /** Blocks between steps are no smaller, however many steps share the memory. */
    private static final int MIN_BLOCK_BYTES = 8 << 10;

    private final Plan plan;
    private final int index;
    private final Step step;
    private final Workspace workspace;
    private final TaskReport report;
    private final JoinRules rules;
    private final RowCap cap;
    private final KeyVariety gate = new KeyVariety();

    /** Which of a step's rows one process joins. */
    public enum Share {
        /** All of them, in the order that the plan asks for. */
        ALL_ROWS,
        /** A task's part, in no order. */
        SOME_ROWS
    }

    /**
     * One side of a step.
     *
     * @param estimatedBytes roughly its size as text, or -1. Unless the left is much the smaller, the right is drained
     *     first; with a right size of 0 it always is.
     */
    public record Input(Feed feed, long estimatedBytes) {}

    public JoinStep(Plan plan, int index, Workspace workspace, TaskReport report, Share share) {
        this.plan = plan;
        this.index = index;
        this.step = plan.steps().get(index);
        this.workspace = workspace;
        this.report = report;
        this.cap = new RowCap(isLast() ? plan.failAboveRows() : Long.MAX_VALUE);
        this.rules = new JoinRules(
                step.kind(),
                step.multiple(),
                step.condition(),
                step.keys().size(),
                plan.hasher(),
                step.keys().isEmpty() && plan.counting() != Counting.NOTHING ? Counting.MATCHES : plan.counting(),
                share == Share.ALL_ROWS && plan.ordered(),
                step.output() instanceof Projection.Lines);
        if (share == Share.SOME_ROWS || plan.counting() == Counting.PROFILE) {
            gate.open();
        }
    }

    private boolean isLast() {
        return index == plan.steps().size() - 1;
    }

    /** Whether a step with inputs of these sizes filters its right side by the left's keys. */
    public static boolean filtersRight(Step step, long leftBytes, long rightBytes, long budgetBytes) {
        return !step.keys().isEmpty() && BloomFilteredJoin.pays(leftBytes, rightBytes, budgetBytes);
    }

    /** The rows that this step makes, as the left side of the next. The step runs when they are drained. */
    public Input feedingNextStep(Input left, Input right) {
        return new Input(Renumbering.of(lanes -> run(left, right, outletsOf(lanes))), -1);
    }

    private static List<StepOutputs> outletsOf(List<? extends Lane> lanes) {
        List<StepOutputs> outlets = new ArrayList<>();
        for (Lane lane : lanes) {
            outlets.add(new StepOutputs(lane));
        }
        return outlets;
    }

    /** Joins, with one worker for each of the outlets. */
    public void run(Input left, Input right, List<StepOutputs> outlets) {
        Feed rightRows = right.feed();
        Feed leftRows = left.feed();
        Cardinality cardinality = step.cardinality();
        // Checked before anything is joined, so that a key that multiplies rows writes none.
        if (cardinality != null) {
            rightRows = heldBack(rightRows, outlets.size(), cardinality != Cardinality.ONE_TO_MANY, index + 1);
        }
        if (cardinality != null && cardinality != Cardinality.MANY_TO_ONE) {
            leftRows = heldBack(
                    leftRows, outlets.size(), /* mustBeUnique= */ true, index == 0 ? 0 : UniqueKeys.JOINED_ROWS);
        }
        long budgetBytes = workspace.budget().limitBytes();
        long keptFreeBytes = plan.steps().size() > 1 ? budgetBytes / 2 : 0;
        List<JoinWorker> joiners = newJoiners(outlets);
        rightRows = tallied(rightRows, worker -> joiners.get(worker).tally());
        try {
            if (filtersRight(step, left.estimatedBytes(), right.estimatedBytes(), budgetBytes)) {
                new BloomFilteredJoin(rules, workspace, joiners).run(leftRows, rightRows, keptFreeBytes);
            } else {
                new GraceHashJoin(rules, workspace, joiners, keptFreeBytes).run(leftRows, rightRows);
            }
        } catch (StopEarly stop) {
            // The counts then say what had matched by that time.
            finish(joiners);
            throw stop;
        }
        finish(joiners);
    }

    /** Shows each right row, on its way, to the tally of the worker that has it. */
    private Feed tallied(Feed right, IntFunction<StepTally> tallyOfWorker) {
        if (rules.counting() == Counting.NOTHING) {
            return right;
        }
        return Relay.through(right, (lane, worker) -> new Relay(lane) {
            private final StepTally tally = tallyOfWorker.apply(worker);

            @Override
            public void accept(Block block) {
                tally.rightRows(block);
                next.accept(block);
            }
        });
    }

    private Feed heldBack(Feed rows, int workers, boolean mustBeUnique, int table) {
        Spool spool = Spool.of(rows, workers, workspace);
        if (mustBeUnique) {
            workspace.control().beginPhase("checking keys", -1);
            UniqueKeys.check(spool, table, plan.hasher(), workspace);
        }
        return spool.replayForLastTime();
    }

    /** Loads a right side that several tasks each hold whole, in memory whatever the budget says. */
    public CopiedTable loadCopy(Feed right) {
        MemoryBudget held = workspace.budget().share(workspace.budget().limitBytes());
        try {
            StepTally rightRows = report.newTally(gate);
            HashTable table = new TableLoader(1, rules, held, null)
                    .load(tallied(right, worker -> rightRows), workspace.control());
            return new CopiedTable(
                    this, new InMemoryJoin(requireNonNull(table), rules, workspace.control()), rightRows, held);
        } catch (RuntimeException | Error e) {
            held.close();
            throw e;
        }
    }

    /** Counts right rows that are known to match nothing, and writes them where they are wanted, in no order. */
    public void dismissRight(Feed right, StepOutputs outlets) {
        List<JoinWorker> joiners = newJoiners(List.of(outlets));
        StepTally tally = joiners.get(0).tally();
        Lane unmatched = joiners.get(0).unmatchedRight();
        Lane dismisser = block -> {
            tally.rightRows(block);
            for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
                tally.sampleRight(block.bytes(), row, /* matched= */ false);
            }
            if (unmatched != null) {
                unmatched.begin();
                unmatched.accept(block);
                unmatched.end();
            }
        };
        right.drain(List.of(dismisser));
        finish(joiners);
    }

    List<JoinWorker> newJoiners(List<StepOutputs> outlets) {
        int chunkBytes = workspace.sizing().chunkBytes();
        int blockBytes = isLast()
                ? chunkBytes
                : Math.max(
                        Math.min(chunkBytes, MIN_BLOCK_BYTES),
                        chunkBytes / plan.steps().size());
        List<JoinWorker> joiners = new ArrayList<>();
        for (StepOutputs lanes : outlets) {
            StepTally tally = report.newTally(gate);
            PairWriter writer = PairWriter.of(step.output(), index);
            LoneRows loneLeft = LoneRows.ofLeft(blockBytes);
            LoneRows loneRight = LoneRows.ofRight(blockBytes);
            if (Step.writesUnmatchedRight(step.kind())) {
                loneRight.add(writer, cap.guarding(lanes.output()));
            }
            addUnmatchedOutput(0, lanes.unmatchedLeft(), loneLeft);
            addUnmatchedOutput(1, lanes.unmatchedRight(), loneRight);
            Lane sharedOrigins = lanes.sharedOrigins();
            OriginCounter origins = index > 0 && sharedOrigins != null ? new OriginCounter(tally, sharedOrigins) : null;
            joiners.add(new JoinWorker(
                    joiners.size(),
                    tally,
                    writer,
                    cap,
                    origins,
                    blockBytes,
                    lanes.output(),
                    loneLeft.ifWanted(),
                    loneRight.ifWanted(),
                    /* tagsLines= */ false));
        }
        return joiners;
    }

    private void addUnmatchedOutput(int table, @Nullable Lane lane, LoneRows rows) {
        if (lane != null) {
            rows.add(
                    PairWriter.of(
                            requireNonNull(plan.tables().get(table).unmatched()).projection(), index),
                    lane);
        }
    }

    void finish(List<JoinWorker> joiners) {
        for (JoinWorker joiner : joiners) {
            joiner.flushOrigins();
            tally().add(joiner.tally());
        }
    }

    StepTally tally() {
        return report.step(index);
    }
}

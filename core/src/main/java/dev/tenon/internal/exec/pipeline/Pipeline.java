package dev.tenon.internal.exec.pipeline;

import dev.tenon.internal.exec.expand.ExpandingLane;
import dev.tenon.internal.exec.expand.Findings;
import dev.tenon.internal.exec.join.JoinObserver;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.join.RowCap;
import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.ProjectingLane;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.Renumbering;
import dev.tenon.internal.plan.Operator;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Spread;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Some neighbouring operators of a plan, wired together. An engine says only where the rows come from, how each step
 * gets its right side, and where the results go. A task may run it many times, on one partition after another.
 */
public final class Pipeline {
    /** Blocks between steps are no smaller, however many steps share the memory. */
    private static final int MIN_BLOCK_BYTES = 8 << 10;

    /** Each operator takes a few frames, and the caller's thread may have little room. */
    private static final int OPERATORS_ON_ANY_STACK = 50;

    private final Plan plan;
    private final Stretch stretch;
    private final Workspace workspace;
    private final JoinObserver.Source observers;
    private final boolean ordered;
    private final RowCap cap;
    private final Demand demand = new Demand();
    private final RowLimit limit;

    /** The operators from {@code first} up to {@code end}. */
    public record Stretch(int first, int end) implements Serializable {
        /** From one operator to another, and on through those that can take its rows wherever they are. */
        public static Stretch of(Plan plan, int first, int last) {
            int end = last + 1;
            while (end < plan.operators().size()
                    && needsNoShuffle(plan.operators().get(end).spread())) {
                end++;
            }
            return new Stretch(first, end);
        }

        private static boolean needsNoShuffle(Spread spread) {
            return spread == Spread.ANYHOW || spread == Spread.AGAIN_IN_ONE_PLACE;
        }
    }

    /** Which of the operators' rows one process has. */
    public enum Share {
        /** All of them, in the order that the plan asks for. */
        ALL_ROWS,
        /** A task's part, in no order. */
        SOME_ROWS
    }

    /** Brings a step its right side. */
    public interface RightSides {
        void join(JoinStep step, JoinStep.Input left, List<StepOutputs> outputs);
    }

    /** Where the results go. Each call gives a lane for one more worker. */
    public interface Outputs {
        Lane newLane();

        /** For the plan's {@link dev.tenon.internal.plan.SideOutput} of that name. */
        Lane newSideLane(String name);

        /** Takes what an {@link Operator.Expand} counts. */
        Findings findings();

        /** Whether their reader may end the run by leaving. */
        default boolean mayEndEarly() {
            return false;
        }
    }

    public Pipeline(Plan plan, Stretch stretch, Share share, Workspace workspace, JoinObserver.Source observers) {
        this.plan = plan;
        this.stretch = stretch;
        this.workspace = workspace;
        this.observers = observers;
        this.ordered = share == Share.ALL_ROWS && plan.ordered();
        this.cap = new RowCap(plan.failAboveRows());
        this.limit = new RowLimit(demand, workspace.control());
    }

    /**
     * Runs the operators on the rows that come before the first of them.
     *
     * @throws StopEarly once a limit has all its rows
     */
    public void run(JoinStep.Input input, RightSides rightSides, Outputs outputs) {
        UnmatchedRows unmatched = new UnmatchedRows(outputs, workspace, ordered);
        JoinStep.Input rows = input;
        for (int index = stretch.first(); index < stretch.end(); index++) {
            rows = new JoinStep.Input(through(index, rows, rightSides, outputs, unmatched), -1);
        }
        Feed results = rows.feed();
        List<Lane> lanes = newLanes(outputs::newLane, workspace);
        if (stretch.end() - stretch.first() > OPERATORS_ON_ANY_STACK) {
            workspace.control().onDeepStack(() -> results.drain(lanes));
        } else {
            results.drain(lanes);
        }
        unmatched.finish();
    }

    static List<Lane> newLanes(Supplier<Lane> maker, Workspace workspace) {
        List<Lane> lanes = new ArrayList<>();
        for (int worker = 0; worker < workspace.sizing().workers(); worker++) {
            lanes.add(maker.get());
        }
        return lanes;
    }

    private Feed through(
            int index, JoinStep.Input rows, RightSides rightSides, Outputs outputs, UnmatchedRows unmatched) {
        Operator operator = plan.operators().get(index);
        if (operator instanceof Step step) {
            Feed joined =
                    lanes -> rightSides.join(step(index, outputs.mayEndEarly()), rows, unmatched.beside(step, lanes));
            // The next step restores its order by the ids of its left rows.
            return index < plan.lastMaker() && index + 1 < stretch.end() ? Renumbering.of(joined) : joined;
        }
        if (operator instanceof Operator.Project project) {
            return Relay.through(
                    rows.feed(),
                    (lane, worker) -> new ProjectingLane(
                            Side.LEFT,
                            PairWriter.of(project.projection(), RowOrigins.UNNEEDED),
                            new BufferedLane(
                                    capAt(index).guarding(lane),
                                    workspace.sizing().chunkBytes())));
        }
        if (operator instanceof Operator.Expand expand) {
            return lanes -> expand(expand, rows.feed(), lanes, outputs);
        }
        if (operator instanceof Operator.Sort sort) {
            return ExternalSort.sorted(rows.feed(), sort.limitRows(), workspace);
        }
        return limit.cut(
                rows.feed(),
                (Operator.Limit) operator,
                ordered,
                workspace.sizing().queueBytes());
    }

    private void expand(Operator.Expand expand, Feed rows, List<? extends Lane> lanes, Outputs outputs) {
        List<ExpandingLane> workers = new ArrayList<>();
        for (Lane lane : lanes) {
            workers.add(new ExpandingLane(
                    expand,
                    cap.guarding(lane),
                    outputs::newSideLane,
                    workspace.sizing().extentBytes()));
        }
        try {
            rows.drain(workers);
        } finally {
            workers.forEach(worker -> worker.report(outputs.findings()));
        }
    }

    /** The cap stands where rows are made, so that an explosion is stopped before it fills the disk. */
    private RowCap capAt(int index) {
        return index == plan.lastMaker() && !plan.expands() ? cap : new RowCap(Long.MAX_VALUE);
    }

    public JoinStep step(int index) {
        return step(index, /* readerMayLeave= */ false);
    }

    private JoinStep step(int index, boolean readerMayLeave) {
        long wantedRows = index == plan.lastMaker() && !plan.sorts() ? Math.max(1, plan.limitRows()) : Long.MAX_VALUE;
        boolean mayEndEarly = !plan.sorts() && (readerMayLeave || plan.limitRows() != Long.MAX_VALUE);
        int chunkBytes = workspace.sizing().chunkBytes();
        int steps = plan.tables().size() - 1;
        int blockBytes = index == plan.lastMaker()
                ? chunkBytes
                : Math.max(Math.min(chunkBytes, MIN_BLOCK_BYTES), chunkBytes / steps);
        long keptFreeBytes = steps > 1 || plan.sorts() ? workspace.budget().limitBytes() / 2 : 0;
        return new JoinStep(
                plan.step(index),
                new JoinStep.Setting(
                        plan.hasher(),
                        observers,
                        capAt(index),
                        demand,
                        wantedRows,
                        mayEndEarly,
                        ordered && showsOrderOfJoins(),
                        blockBytes,
                        keptFreeBytes),
                workspace);
    }

    /** A sort gives the same result whatever the order of its input. */
    private boolean showsOrderOfJoins() {
        return !plan.sorts() || !plan.sideOutputs().isEmpty();
    }

    /** Whether a limit was reached with rows still to join, while the tables were read on for their bad rows. */
    public boolean leftRowsUnjoined() {
        return demand.hasSparedWork();
    }
}

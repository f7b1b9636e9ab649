package dev.tenon.internal.exec.expand;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.Projector;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.Action;
import dev.tenon.internal.plan.Branch;
import dev.tenon.internal.plan.Operator;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** One worker's share of an {@link Operator.Expand}. Call {@link #report} when it has had all its rows. */
public final class ExpandingLane implements Lane {
    private final BufferedLane output;
    private final Map<String, BufferedLane> sides = new TreeMap<>();
    private final List<Consumer<Findings>> reports = new ArrayList<>();
    private final Consumer<SharedValues> root;
    private final SharedValues row;

    /** @param sideLanes gives this worker's lane to a side output */
    public ExpandingLane(Operator.Expand expand, Lane output, Function<String, Lane> sideLanes, int blockBytes) {
        this.output = new BufferedLane(output, blockBytes);
        for (String side : expand.sides()) {
            sides.put(side, new BufferedLane(sideLanes.apply(side), blockBytes));
        }
        row = new SharedValues(expand.shared());
        root = prepare(expand.root());
    }

    private Consumer<SharedValues> prepare(Action action) {
        if (action instanceof Action.Write write) {
            return writing(write);
        }
        if (action instanceof Action.Count count) {
            long[] counted = {0};
            reports.add(findings -> findings.add(count.name(), counted[0]));
            return taken -> counted[0]++;
        }
        return action instanceof Action.Sample sample ? sampling(sample) : branching((Branch) action);
    }

    private Consumer<SharedValues> branching(Branch branch) {
        Expression condition = branch.filter();
        Evaluator filter = condition == null ? null : condition.newEvaluator();
        List<Consumer<SharedValues>> actions = new ArrayList<>();
        for (Action action : branch.actions()) {
            actions.add(prepare(action));
        }
        return taken -> {
            if (filter == null || filter.passes(taken, taken)) {
                for (int action = 0; action < actions.size(); action++) {
                    actions.get(action).accept(taken);
                }
            }
        };
    }

    private Consumer<SharedValues> writing(Action.Write write) {
        List<Expression> cells = new ArrayList<>(write.cells());
        if (write.marks() != null) {
            cells.add(write.marks());
        }
        Projector projector = new Projector(new Projection(null, null, cells, null));
        BufferedLane lane = write.side() == null ? output : requireNonNull(sides.get(write.side()));
        return taken -> {
            projector.append(taken, taken, taken.id(), lane.block());
            lane.flushIfFull();
        };
    }

    private Consumer<SharedValues> sampling(Action.Sample sample) {
        Evaluator rank = sample.rank().newEvaluator();
        Evaluator[] cells = Expression.newEvaluators(sample.cells());
        RowSample kept = new RowSample(sample.rows());
        reports.add(findings -> findings.add(sample.name(), kept));
        return taken -> kept.offer(rank.evaluate(taken, taken), cells, taken);
    }

    @Override
    public void begin() {
        output.begin();
        sides.values().forEach(BufferedLane::begin);
    }

    @Override
    public void accept(Block block) {
        byte[] bytes = block.bytes();
        for (int at = 0; at < block.length(); at += Row.length(bytes, at)) {
            row.pointAt(bytes, at);
            root.accept(row);
        }
    }

    @Override
    public void end() {
        output.end();
        sides.values().forEach(BufferedLane::end);
    }

    public void report(Findings findings) {
        reports.forEach(report -> report.accept(findings));
    }
}

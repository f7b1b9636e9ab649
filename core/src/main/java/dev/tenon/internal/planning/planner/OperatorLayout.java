package dev.tenon.internal.planning.planner;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.Operator;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import dev.tenon.internal.plan.expression.SortKey;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.bind.SortTerm;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a join's operators and scans, from the last to the first, since each passes on only what later ones use. */
final class OperatorLayout {
    private final BoundJoin join;
    private final Request request;
    private final Outputs outputs;
    private final Layouts layouts;
    private final StepLayout steps;

    OperatorLayout(BoundJoin join, Request request, Outputs outputs) {
        this.join = join;
        this.request = request;
        this.outputs = outputs;
        this.layouts = new Layouts(join);
        this.steps = new StepLayout(join, request, outputs, layouts);
    }

    List<Operator> operators(OutputLayout output) {
        boolean sorts = !join.order().isEmpty();
        int last = Math.max(0, join.steps().size() - 1);
        Expansion expansion = join.expansion();
        ExpansionLayout expanded = expansion == null ? null : new ExpansionLayout(expansion, outputs);
        Projection made = layouts.place(
                last,
                expanded != null
                        ? new Projection(join.filter(), null, expanded.input(), null)
                        : sorts
                                ? new Projection(join.filter(), sortKey(), output.cells(), null)
                                : output.toProjection(join.filter()));
        List<Operator> operators = new ArrayList<>();
        for (int index = join.steps().size() - 1; index >= 0; index--) {
            operators.add(0, steps.layOut(index, index == last ? made : feeding(index + 1)));
        }
        if (operators.isEmpty()) {
            operators.add(new Operator.Project(made));
        }
        if (expanded != null) {
            operators.add(expanded.operator());
        }
        if (sorts) {
            operators.add(new Operator.Sort(join.limitRows()));
        }
        if (sorts && output.lineStyle() != null) {
            operators.add(
                    new Operator.Project(new Projection(null, null, allSlots(output.cells()), output.lineStyle())));
        }
        if (join.limitRows() != Long.MAX_VALUE) {
            // A sort has read everything by then, and the file of rejects must be whole.
            operators.add(new Operator.Limit(join.limitRows(), !sorts && request.rejectsPath == null));
        }
        return List.copyOf(operators);
    }

    private Expression sortKey() {
        List<Expression> parts = new ArrayList<>();
        List<Boolean> descending = new ArrayList<>();
        for (SortTerm term : join.order()) {
            parts.add(term.key());
            descending.add(term.descending());
        }
        for (int table = 0; table < join.tables().size(); table++) {
            if (table == 0 || Step.writesPairs(join.steps().get(table - 1).kind())) {
                parts.add(outputs.rowIdOf(table));
            }
        }
        return new Expression(new SortKey(descending), parts, DataType.TEXT);
    }

    private static List<Expression> allSlots(List<Expression> cells) {
        List<Expression> slots = new ArrayList<>();
        for (Expression cell : cells) {
            slots.add(Expression.of(new SlotValue(Side.LEFT, slots.size(), null, cell.describe()), cell.type()));
        }
        return slots;
    }

    private Projection feeding(int nextStep) {
        Expression key = keyOf(nextStep, Side.LEFT);
        Expression placed = key == null ? null : layouts.place(nextStep - 1, key);
        return new Projection(null, placed, layouts.carriedBy(nextStep - 1), null);
    }

    private @Nullable Expression keyOf(int step, Side side) {
        return KeyPair.joined(join.steps().get(step).keys(), side, request.nullsEqual);
    }

    /** Call it after {@link #operators}. */
    List<Scan> scans() {
        List<Scan> scans = new ArrayList<>();
        for (BoundJoin.Table table : join.tables()) {
            int number = scans.size();
            Expression key =
                    join.steps().isEmpty() ? null : number == 0 ? keyOf(0, Side.LEFT) : keyOf(number - 1, Side.RIGHT);
            List<Expression> slots = new ArrayList<>(layouts.scannedFrom(number));
            if (number >= join.asGiven().tables().size()) {
                // An update's second reading of its fixes must lose the same bad rows as the first.
                for (Expression slot : layouts.scannedFrom(1)) {
                    if (slot.mayFail()) {
                        slots.add(TableColumn.movedTo(number, slot));
                    }
                }
            }
            Projection layout = new Projection(table.filter(), key, slots, null);
            scans.add(new Scan(table.name(), table.source(), layout.map(Constants::fold)));
        }
        return List.copyOf(scans);
    }
}

package dev.tenon.internal.planning.planner;

import static java.util.Objects.requireNonNull;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.CellMark;
import dev.tenon.internal.plan.Action;
import dev.tenon.internal.plan.Branch;
import dev.tenon.internal.plan.Operator;
import dev.tenon.internal.plan.SideOutput;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.Packing;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lays out an {@link Expansion}. The last step passes on only columns, so that nothing is computed for a pair that its
 * filter drops. What may fail is the exception: it goes to its table's scan, where a bad value has a line.
 */
final class ExpansionLayout {
    private final Map<Expression, Expression> slots = new LinkedHashMap<>();
    private final List<Expression> input = new ArrayList<>();
    private final List<Expression> shared = new ArrayList<>();
    /** A binder shares a part by using one object for it. */
    private final IdentityHashMap<Expression, Integer> uses = new IdentityHashMap<>();

    private final IdentityHashMap<Expression, Expression> placed = new IdentityHashMap<>();

    private final Map<String, Format> sideFormats = new TreeMap<>();
    private final Operator.Expand operator;

    ExpansionLayout(Expansion expansion, Outputs outputs) {
        for (Map.Entry<String, List<Column>> side : expansion.sides().entrySet()) {
            SideOutput output = requireNonNull(outputs.addSide(side.getKey(), side.getValue()));
            sideFormats.put(side.getKey(), output.format().format());
        }
        Packing packing = expansion.packing();
        for (int table = 0; packing != null && table < packing.runs().size(); table++) {
            input.add(packing.allColumns(table));
            packing.columnsOf(table).forEach(this::addSlot);
        }
        Action root =
                fitted(expansion.root(), outputs.typing()).map(this::countUse).map(this::place);
        operator = new Operator.Expand(root, List.copyOf(shared), List.copyOf(sideFormats.keySet()));
    }

    Operator operator() {
        return operator;
    }

    /** What the step before it must make. */
    List<Expression> input() {
        return List.copyOf(input);
    }

    private Action fitted(Action action, CellTyping typing) {
        if (action instanceof Branch branch) {
            List<Action> actions = new ArrayList<>();
            for (Action inner : branch.actions()) {
                actions.add(fitted(inner, typing));
            }
            return new Branch(branch.filter(), actions);
        }
        if (!(action instanceof Action.Write write)) {
            return action;
        }
        String side = write.side();
        Format format = side == null ? typing.format() : requireNonNull(sideFormats.get(side));
        return new Action.Write(
                side,
                side == null ? typing.apply(write.cells()) : write.cells(),
                CellMark.areShownBy(format) ? write.marks() : null);
    }

    private Expression countUse(Expression expression) {
        if (uses.merge(expression, 1, Integer::sum) == 1) {
            expression.operands().forEach(this::countUse);
        }
        return expression;
    }

    private Expression place(Expression expression) {
        Expression known = placed.get(expression);
        if (known == null) {
            boolean isCarried = expression.operation() instanceof TableColumn
                    || (expression.operation().mayFail() && !expression.tables().isEmpty());
            known = isCarried ? slotOf(expression) : expression.mapOperands(this::place);
            if (!known.operands().isEmpty() && uses.getOrDefault(expression, 0) > 1) {
                shared.add(known);
                known = Expression.of(new SlotValue(Side.LEFT, -shared.size(), null, ""), known.type());
            }
            placed.put(expression, known);
        }
        return known;
    }

    private Expression slotOf(Expression value) {
        Expression slot = slots.get(value);
        if (slot != null) {
            return slot;
        }
        input.add(value);
        return addSlot(value);
    }

    private Expression addSlot(Expression value) {
        Expression slot = Expression.of(new SlotValue(Side.LEFT, slots.size(), null, value.describe()), value.type());
        slots.put(value, slot);
        return slot;
    }
}

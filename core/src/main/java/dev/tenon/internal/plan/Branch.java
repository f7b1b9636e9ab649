package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Operator.Expand} does with a row that passes a filter: each of its actions, in turn.
 *
 * @param filter null to take every row
 */
public record Branch(@Nullable Expression filter, List<Action> actions) implements Action {
    public Branch {
        actions = List.copyOf(actions);
    }

    public static Branch when(Expression filter, Action... actions) {
        return new Branch(filter, List.of(actions));
    }

    @Override
    public Branch map(UnaryOperator<Expression> change) {
        List<Action> changed = new ArrayList<>();
        for (Action action : actions) {
            changed.add(action.map(change));
        }
        return new Branch(filter == null ? null : change.apply(filter), changed);
    }
}

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A slot of one row of a pair, which holds what an expression gave in a scan or at an earlier step.
 *
 * @param whenAbsent what that expression gives if its table has no row here, unless that is null
 * @param description that expression in words
 */
public record SlotValue(Side side, int slot, @Nullable Literal whenAbsent, String description) implements Operation {
    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Value value = new Value();
        Value absent = whenAbsent == null ? value : whenAbsent.toValue();
        boolean isLeft = side == Side.LEFT;
        return (left, right) -> {
            (isLeft ? left : right).read(slot, value);
            return value.kind() == Kind.ABSENT ? absent : value;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return description;
    }
}

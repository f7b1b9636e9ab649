package dev.tenon.internal.sql.condition;

import dev.tenon.internal.plan.Condition;

/** IS [NOT] NULL. */
public record IsNull(FirstValue operand, boolean negated) implements Condition {
    @Override
    public Evaluator newEvaluator() {
        FirstValue.Cursor cursor = operand.newReader();
        return (left, right) -> cursor.value(left, right).isNull() != negated;
    }
}

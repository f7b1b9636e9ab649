package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;

/** Compares two values byte by byte, where a null is the same as a null. It is never unknown. */
public enum Sameness implements Operation {
    SAME,
    DISTINCT;

    public Expression of(Expression first, Expression second) {
        return Expression.of(this, DataType.of(DataType.Base.BOOLEAN), first, second);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator firsts = operands.get(0).newEvaluator();
        Evaluator seconds = operands.get(1).newEvaluator();
        return (left, right) -> {
            Value first = firsts.evaluate(left, right);
            Value second = seconds.evaluate(left, right);
            boolean same = first.isNull() ? second.isNull() : !second.isNull() && first.compareBytes(second) == 0;
            return Truth.of(same == (this == SAME));
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0) + (this == SAME ? " is not" : " is") + " distinct from " + operands.get(1);
    }
}

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;
import java.util.List;

/** The conditions that have one operand. */
public enum Check implements Operation {
    NOT,
    IS_NULL,
    IS_NOT_NULL;

    public Expression of(Expression operand) {
        return Expression.of(this, DataType.of(DataType.Base.BOOLEAN), operand);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator values = operands.get(0).newEvaluator();
        return (left, right) -> {
            Value value = values.evaluate(left, right);
            if (this == NOT) {
                return value.isNull() ? Truth.UNKNOWN : Truth.of(!Truth.isTrue(value));
            }
            return Truth.of(value.isNull() == (this == IS_NULL));
        };
    }

    @Override
    public String describe(List<String> operands) {
        return this == NOT
                ? "not (" + operands.get(0) + ")"
                : operands.get(0) + " " + Words.option(this).replace('-', ' ');
    }
}

package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.expression.AppendingEvaluator;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Operation;
import java.util.List;

/** Texts, one after another. */
enum Concatenation implements Operation {
    /** {@code concat}, which skips nulls. */
    FUNCTION,
    /** {@code ||}, which a null makes null. */
    OPERATOR;

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] parts = Expression.newEvaluators(operands);
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                int start = out.length();
                for (Evaluator part : parts) {
                    Value value = part.evaluate(left, right);
                    if (!value.isNull()) {
                        value.appendTo(out);
                    } else if (Concatenation.this == OPERATOR) {
                        out.setLength(start);
                        return Kind.NULL;
                    }
                }
                return Kind.TEXT;
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return this == OPERATOR ? String.join(" || ", operands) : "concat(" + String.join(", ", operands) + ")";
    }
}

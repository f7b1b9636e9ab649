package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;

/** The first of several values that there is. */
public enum Coalesce implements Operation {
    /** SQL's COALESCE. */
    FIRST_NOT_NULL(Kind.NULL),
    /** A merged key: the value of the first table that has the row, even if that is null. */
    FIRST_PRESENT(Kind.ABSENT),
    /** The same for runs of output text, each of which one table's scan has spelled. */
    FIRST_RUN(Kind.ABSENT);

    private final int highestPassedKind;

    Coalesce(int highestPassedKind) {
        this.highestPassedKind = highestPassedKind;
    }

    /** Takes one value or more. */
    public Expression of(List<Expression> values) {
        DataType type = values.get(0).type();
        for (Expression value : values.subList(1, values.size())) {
            type = type.union(value.type());
        }
        return values.size() == 1 ? values.get(0) : new Expression(this, values, type);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] values = Expression.newEvaluators(operands);
        return (left, right) -> {
            Value chosen = values[0].evaluate(left, right);
            for (int next = 1; next < values.length && chosen.kind() <= highestPassedKind; next++) {
                Value value = values[next].evaluate(left, right);
                // A null that was read keeps its spelling, unless there is something better to put in its place.
                chosen = value.isNull() && chosen.kind() == Kind.NULL ? chosen : value;
            }
            return chosen;
        };
    }

    @Override
    public boolean mayGive(int operand, int operandCount) {
        return true;
    }

    @Override
    public String describe(List<String> operands) {
        return "coalesce(" + String.join(", ", operands) + ")";
    }
}

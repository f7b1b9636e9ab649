package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** AND and OR, in SQL's logic of three values. Each stops at the first operand that settles it. */
public enum Junction implements Operation {
    AND,
    OR;

    /** Takes one condition or more. */
    public Expression of(List<Expression> conditions) {
        return conditions.size() == 1
                ? conditions.get(0)
                : new Expression(this, conditions, DataType.of(DataType.Base.BOOLEAN));
    }

    /** Null if there are none. */
    public static @Nullable Expression allOf(List<Expression> conditions) {
        return conditions.isEmpty() ? null : AND.of(conditions);
    }

    /** The conditions that must all hold for this one to; none for no condition. */
    public static List<Expression> conjunctsOf(@Nullable Expression condition) {
        List<Expression> conjuncts = new ArrayList<>();
        if (condition != null && condition.operation() == AND) {
            for (Expression operand : condition.operands()) {
                conjuncts.addAll(conjunctsOf(operand));
            }
        } else if (condition != null) {
            conjuncts.add(condition);
        }
        return conjuncts;
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] conditions = Expression.newEvaluators(operands);
        boolean settling = this == OR;
        return (left, right) -> {
            Value result = Truth.of(!settling);
            for (Evaluator condition : conditions) {
                Value value = condition.evaluate(left, right);
                if (value.isNull()) {
                    result = Truth.UNKNOWN;
                } else if (Truth.isTrue(value) == settling) {
                    return Truth.of(settling);
                }
            }
            return result;
        };
    }

    @Override
    public String describe(List<String> operands) {
        String joined = String.join(" " + Words.option(this) + " ", operands);
        return this == OR ? "(" + joined + ")" : joined;
    }
}

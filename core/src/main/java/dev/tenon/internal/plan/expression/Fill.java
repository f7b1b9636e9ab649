package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Value;
import java.util.List;

/**
 * The text of {@code --fill} in place of a null that is there only because the row lacks the value's tables. The
 * operands are the value, the text, and for each of those tables a value that is null if the row lacks it.
 */
public enum Fill implements Operation {
    MISSING_TABLES;

    private static final int FIRST_TABLE = 2;

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] values = Expression.newEvaluators(operands);
        return (left, right) -> {
            Value value = values[0].evaluate(left, right);
            boolean fills = value.isNull();
            for (int table = FIRST_TABLE; fills && table < values.length; table++) {
                fills = values[table].evaluate(left, right).isNull();
            }
            return fills ? values[1].evaluate(left, right) : value;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }
}

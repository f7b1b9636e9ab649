package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Operation;
import java.util.List;

/** CASE. Its operands are each condition and its result in turn, and last the result if no condition is true. */
enum Case implements Operation {
    CASE;

    @Override
    public boolean mayGive(int operand, int operandCount) {
        return operand % 2 == 1 || operand == operandCount - 1;
    }

    static Expression of(List<Expression> operands) {
        DataType type = DataType.NO_VALUES;
        for (int index = 0; index < operands.size(); index++) {
            type = CASE.mayGive(index, operands.size())
                    ? type.union(operands.get(index).type())
                    : type;
        }
        return new Expression(CASE, operands, type);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] evaluators = Expression.newEvaluators(operands);
        int otherwise = evaluators.length - 1;
        return (left, right) -> {
            for (int condition = 0; condition < otherwise; condition += 2) {
                if (evaluators[condition].passes(left, right)) {
                    return evaluators[condition + 1].evaluate(left, right);
                }
            }
            return evaluators[otherwise].evaluate(left, right);
        };
    }

    @Override
    public boolean guards(int operand) {
        return operand > 0;
    }

    @Override
    public String describe(List<String> operands) {
        StringBuilder text = new StringBuilder("case");
        int otherwise = operands.size() - 1;
        for (int condition = 0; condition < otherwise; condition += 2) {
            text.append(" when ")
                    .append(operands.get(condition))
                    .append(" then ")
                    .append(operands.get(condition + 1));
        }
        return text + " else " + operands.get(otherwise) + " end";
    }
}

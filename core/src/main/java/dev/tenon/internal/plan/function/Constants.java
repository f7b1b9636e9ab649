package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;

/** Computes what depends on no row when the join is planned, so that its faults are errors of usage. */
final class Constants {
    private Constants() {}

    /** A literal if every operand is one, and else the same expression. */
    static Expression fold(Expression expression) {
        for (Expression operand : expression.operands()) {
            if (!(operand.operation() instanceof Literal)) {
                return expression;
            }
        }
        try {
            Value value = expression.newEvaluator().evaluate(new RowView(), new RowView());
            return Expression.of(new Literal(value), expression.type());
        } catch (BadRowException e) {
            throw new UsageException(e.reason());
        }
    }
}

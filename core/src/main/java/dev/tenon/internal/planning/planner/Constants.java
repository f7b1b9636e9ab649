package dev.tenon.internal.planning.planner;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes while planning what no row can change. */
final class Constants {
    private Constants() {}

    /** The expression with a literal in place of each part that reads no table. */
    static Expression fold(Expression expression) {
        if (expression.operands().isEmpty()) {
            return expression;
        }
        if (expression.columns().isEmpty()) {
            return Expression.of(new Literal(withoutRows(expression)), expression.type());
        }
        List<Expression> operands = new ArrayList<>();
        for (Expression operand : expression.operands()) {
            boolean mayNeverRun = expression.operation().guards(operands.size()) && operand.mayFail();
            operands.add(mayNeverRun ? foldUnlessFaulty(operand) : fold(operand));
        }
        return operands.equals(expression.operands())
                ? expression
                : new Expression(expression.operation(), operands, expression.type());
    }

    private static Expression foldUnlessFaulty(Expression expression) {
        try {
            return fold(expression);
        } catch (UsageException e) {
            // It is an error only if a row comes to it.
            return expression;
        }
    }

    /** What the expression gives where none of its tables has a row; null if it fails there. */
    static @Nullable Value withoutRowsUnlessFaulty(Expression expression) {
        try {
            return withoutRows(expression);
        } catch (UsageException e) {
            return null;
        }
    }

    /** The same, where a fault is one of usage. */
    static Value withoutRows(Expression expression) {
        RowView noRow = new RowView();
        try {
            return expression.newEvaluator().evaluate(noRow, noRow);
        } catch (BadRowException e) {
            throw new UsageException(e.reason());
        }
    }
}

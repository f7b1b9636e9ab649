package dev.tenon.internal.plan.function;

import dev.tenon.internal.plan.expression.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the typed nodes of the expression language. An empty escape of LIKE means none. */
public final class Functions {
    private Functions() {}

    public static Expression call(String name, List<Expression> arguments) {
        throw new UnsupportedOperationException();
    }

    public static boolean exists(String name) {
        throw new UnsupportedOperationException();
    }

    public static Expression number(String digits) {
        throw new UnsupportedOperationException();
    }

    public static Expression bool(boolean value) {
        throw new UnsupportedOperationException();
    }

    public static Expression date(String text) {
        throw new UnsupportedOperationException();
    }

    public static Expression timestamp(String text) {
        throw new UnsupportedOperationException();
    }

    public static Expression plusInterval(Expression time, Expression amount, String unit, boolean subtracts) {
        throw new UnsupportedOperationException();
    }

    public static Expression cast(Expression value, String typeName) {
        throw new UnsupportedOperationException();
    }

    public static Expression caseOf(
            List<Expression> conditions, List<Expression> results, @Nullable Expression otherwise) {
        throw new UnsupportedOperationException();
    }

    public static Expression like(Expression text, Expression pattern, String escape) {
        throw new UnsupportedOperationException();
    }

    public static Expression member(Expression nested, String name) {
        throw new UnsupportedOperationException();
    }

    public static Expression asCondition(Expression value) {
        throw new UnsupportedOperationException();
    }
}

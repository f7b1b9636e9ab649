package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Choices among tables that spell their values differently, whose results must each be read in its own table's way. */
public final class Choices {
    private Choices() {}

    public static boolean spansNotations(Expression value) {
        if (!value.mayGive(value.operands().size() - 1)) {
            return false;
        }
        Notation first = value.notation();
        return value.columns().stream().anyMatch(column -> !column.notation().equals(first));
    }

    /**
     * Turns {@code trim(coalesce(a, b))} into a choice of {@code trim(a)} and {@code trim(b)}. What a function gives is
     * spelled as its first operand is, unless it is a number or a condition.
     */
    public static Expression lifted(Expression value) {
        if (value.operands().isEmpty()
                || value.type().isNumber()
                || value.type().base() == DataType.Base.BOOLEAN) {
            return value;
        }
        if (value.mayGive(value.operands().size() - 1)) {
            return mapResults(value, value.type(), Choices::lifted);
        }
        Expression first = lifted(value.operand(0));
        if (!spansNotations(first)) {
            return value;
        }
        return mapResults(asCase(first), value.type(), result -> {
            List<Expression> operands = new ArrayList<>(value.operands());
            operands.set(0, result);
            return lifted(new Expression(value.operation(), operands, value.type()));
        });
    }

    public static Expression mapResults(Expression choice, DataType type, UnaryOperator<Expression> change) {
        List<Expression> operands = new ArrayList<>(choice.operands());
        for (int index = 0; index < operands.size(); index++) {
            if (choice.mayGive(index)) {
                operands.set(index, change.apply(operands.get(index)));
            }
        }
        return new Expression(choice.operation(), operands, type);
    }

    /** A COALESCE of changed values could make another choice. */
    private static Expression asCase(Expression choice) {
        if (choice.operation() == Case.CASE) {
            return choice;
        }
        List<Expression> operands = new ArrayList<>();
        for (Expression value : choice.operands()) {
            operands.add(Check.IS_NOT_NULL.of(choice.operation() == Coalesce.FIRST_PRESENT ? rowOf(value) : value));
            operands.add(value);
        }
        operands.remove(operands.size() - 2);
        return Case.of(operands);
    }

    private static Expression rowOf(Expression value) {
        TableColumn column = value.columns().get(0);
        return TableColumn.rowId(column.table(), column.tableName());
    }
}

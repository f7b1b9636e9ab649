package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column on its way, unchanged, to an output that stores it as {@code storage} says. From a file that does so too its
 * values may be {@link Kind#NATIVE}, and are never spelled. From any other they are text.
 */
public record Native(DataType.Storage storage) implements Operation {
    /** An output's column, with the parts that only pass on its stored values made native. */
    public static Expression wherePossible(Expression column) {
        DataType.Storage storage = column.type().storage();
        return storage == null ? column : wherePossible(column, new Native(storage));
    }

    private static Expression wherePossible(Expression value, Native operation) {
        if (value.operation() instanceof Coalesce) {
            return value.mapOperands(operand -> wherePossible(operand, operation));
        }
        return value.operation() instanceof TableColumn ? Expression.of(operation, value.type(), value) : value;
    }

    public boolean fits(DataType type) {
        return storage.equals(type.storage());
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        if (!(operands.get(0).operation() instanceof FieldValue stored)) {
            return operands.get(0).newEvaluator();
        }
        Value value = new Value();
        return (left, right) -> {
            left.readNative(stored.field(), value);
            return value;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Native that && storage.equals(that.storage);
    }

    @Override
    public int hashCode() {
        return storage.hashCode();
    }
}

package dev.tenon.internal.planning.planner;

import dev.tenon.Format;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Fit;
import dev.tenon.internal.plan.function.Choices;
import dev.tenon.internal.plan.function.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives the cells that an expansion writes the types of their output's columns.
 *
 * @param declared the types of {@code --type}, by the place of their column
 */
record CellTyping(Format format, Map<Integer, DataType> declared) {
    List<Expression> apply(List<Expression> cells) {
        List<Expression> typed = new ArrayList<>();
        for (Expression cell : cells) {
            typed.add(Constants.fold(apply(cell, declared.get(typed.size()))));
        }
        return typed;
    }

    private Expression apply(Expression cell, @Nullable DataType type) {
        if (cell.mayGive(cell.operands().size() - 1)) {
            return Choices.mapResults(cell, cell.type(), result -> apply(result, type));
        }
        boolean fits = cell.operation() instanceof Fit;
        Expression value = fits ? cell.operand(0) : cell;
        if (type != null) {
            return DeclaredTypes.declare(value, type);
        }
        if (fits && OutputFormat.isForLakes(format)) {
            return converted(value, cell);
        }
        return DeclaredTypes.areKeptBy(format) || (cell.operation() instanceof Fit fit && fit.respells())
                ? cell
                : value;
    }

    /** A column of Parquet, ORC or Avro holds nothing but its type, so any other value is a bad row. */
    private static Expression converted(Expression value, Expression fitted) {
        return switch (fitted.type().base()) {
            case INT, DECIMAL, DOUBLE, BOOLEAN, DATE -> DeclaredTypes.declare(value, fitted.type());
            case TIME, TIMESTAMP -> Functions.convert(value, fitted.type());
            default -> fitted;
        };
    }
}

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The cell of a grid that a number or a time falls in, so that an equal key finds values that are near to each other.
 * Any other value stands for itself.
 */
public record GridCell(Tolerance limit, int widthInLimits, int shiftInLimits) implements Operation {
    /** Keeps the lines of the grid off round values, which the least noise would carry across. */
    private static final BigDecimal OFFSET_IN_LIMITS = new BigDecimal("0.4871");

    public Expression of(Expression canonical) {
        return Expression.of(this, DataType.TEXT, canonical);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator values = operands.get(0).newEvaluator();
        Function<Value, @Nullable BigDecimal> reader = Apart.readerFor(limit);
        BigDecimal width = limit.amount().multiply(BigDecimal.valueOf(widthInLimits));
        BigDecimal shift = limit.amount().multiply(OFFSET_IN_LIMITS.add(BigDecimal.valueOf(shiftInLimits)));
        Block text = new Block();
        Value cell = new Value();
        return (left, right) -> {
            Value value = values.evaluate(left, right);
            BigDecimal position = value.isNull() ? null : reader.apply(value);
            if (position == null) {
                return value;
            }
            text.clear();
            text.append(position.add(shift).divide(width, 0, RoundingMode.FLOOR).toString());
            cell.set(Kind.TEXT, text.bytes(), 0, text.length());
            return cell;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return "about " + operands.get(0);
    }
}

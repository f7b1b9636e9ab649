package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import java.util.List;

/** The id of one row of a pair, with its highest byte first so that ids sort as bytes. */
public record RowIdValue(Side side) implements Operation {
    /** The id in a value that this gave. */
    public static long idIn(Value value) {
        return Long.reverseBytes(Bytes.getLong(value.bytes(), value.from()));
    }

    public static boolean isIn(Expression expression) {
        boolean found = expression.operation() instanceof RowIdValue;
        for (Expression operand : expression.operands()) {
            found |= isIn(operand);
        }
        return found;
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        byte[] bytes = new byte[Long.BYTES + Bytes.SLACK];
        Value value = new Value();
        return (left, right) -> {
            RowView row = (RowView) (side == Side.LEFT ? left : right);
            if (row.isPresent()) {
                Bytes.putLong(bytes, 0, Long.reverseBytes(row.id()));
                value.set(Kind.TEXT, bytes, 0, Long.BYTES);
            } else {
                value.setEmpty(Kind.ABSENT);
            }
            return value;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return "row_id";
    }
}

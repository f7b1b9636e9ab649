package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value's bytes under an encoding, to be compared byte by byte. A null or blank value gives null. */
public record Encode(Encoding encoding) implements Operation {
    public static Expression of(Expression value, Encoding encoding) {
        return Expression.of(new Encode(encoding), DataType.TEXT, value);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Expression operand = operands.get(0);
        Evaluator values = operand.newEvaluator();
        KeyEncoder encoder = encoding.newEncoder();
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                Value value = values.evaluate(left, right);
                try {
                    return value.isNull() ? value.kind() : encoder.append(value, out) ? Kind.TEXT : Kind.NULL;
                } catch (BadRowException e) {
                    throw operand.blame(e);
                }
            }
        };
    }

    @Override
    public boolean mayFail() {
        return encoding.mayFail();
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Encode that && encoding.equals(that.encoding);
    }

    @Override
    public int hashCode() {
        return encoding.hashCode();
    }
}

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;

/** Gives a value the type that {@code --type} declared for its column, and that type's spelling. */
public record Declare(DataType type, KeyRule reading) implements Operation {
    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Expression operand = operands.get(0);
        Evaluator values = operand.newEvaluator();
        DeclaredType declared = new DeclaredType(type, reading);
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                Value value = values.evaluate(left, right);
                try {
                    return value.kind() == Kind.ABSENT ? Kind.ABSENT : declared.append(value, out);
                } catch (BadRowException e) {
                    throw operand.blame(e);
                }
            }
        };
    }

    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }
}

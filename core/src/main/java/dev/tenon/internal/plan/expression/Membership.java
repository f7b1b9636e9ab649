package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.key.ByteSet;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whether a value's bytes are those of one of a list of literals. A null among them leaves any other value unknown. */
public record Membership(List<EncodedLiteral> members) implements Operation {
    public Membership {
        members = List.copyOf(members);
    }

    public Expression of(Expression value) {
        return Expression.of(this, DataType.of(DataType.Base.BOOLEAN), value);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        List<byte[]> known = new ArrayList<>();
        for (EncodedLiteral member : members) {
            Value value = member.bytes().toValue();
            if (!value.isNull()) {
                known.add(Arrays.copyOf(value.bytes(), value.length()));
            }
        }
        ByteSet set = new ByteSet(known);
        Value otherwise = known.size() < members.size() ? Truth.UNKNOWN : Truth.of(false);
        Evaluator values = operands.get(0).newEvaluator();
        return (left, right) -> {
            Value value = values.evaluate(left, right);
            if (value.isNull()) {
                return Truth.UNKNOWN;
            }
            return set.contains(value.bytes(), value.from(), value.to()) ? Truth.of(true) : otherwise;
        };
    }

    @Override
    public String describe(List<String> operands) {
        List<String> listed = new ArrayList<>();
        for (EncodedLiteral member : members) {
            listed.add(member.description());
        }
        return operands.get(0) + " in (" + Words.list(listed) + ")";
    }
}

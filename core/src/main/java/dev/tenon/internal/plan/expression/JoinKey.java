package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a key, put together. Unless nulls are equal, a null part makes the whole null. */
public record JoinKey(boolean nullsEqual) implements Operation {
    /** Null if there are no parts. */
    public static @Nullable Expression of(List<Expression> parts, boolean nullsEqual) {
        if (parts.isEmpty()) {
            return null;
        }
        return parts.size() == 1 && !nullsEqual
                ? parts.get(0)
                : new Expression(new JoinKey(nullsEqual), parts, DataType.TEXT);
    }

    /** The opposite of {@link #of}. */
    public static List<Expression> partsOf(@Nullable Expression key) {
        return key == null ? List.of() : key.operation() instanceof JoinKey ? key.operands() : List.of(key);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] parts = Expression.newEvaluators(operands);
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                int kind = Kind.TEXT;
                for (int part = 0; part < parts.length; part++) {
                    CompositeKey.beginPart(part, out);
                    int start = out.length();
                    if (parts[part].append(left, right, out) <= Kind.NULL) {
                        out.setLength(start);
                        out.append(CompositeKey.NULL_PART);
                        kind = nullsEqual ? kind : Kind.NULL;
                    }
                }
                return kind;
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return String.join(", ", operands);
    }
}

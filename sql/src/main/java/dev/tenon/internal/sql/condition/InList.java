package dev.tenon.internal.sql.condition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Condition;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** [NOT] IN, byte for byte. */
public record InList(FirstValue operand, List<String> members, boolean negated) implements Condition {
    @Override
    public Evaluator newEvaluator() {
        FirstValue.Cursor cursor = operand.newReader();
        Set<ByteBuffer> spellings = new HashSet<>();
        for (String member : members) {
            spellings.add(ByteBuffer.wrap(member.getBytes(UTF_8)));
        }
        return (left, right) -> {
            Value value = cursor.value(left, right);
            return !value.isNull()
                    && spellings.contains(ByteBuffer.wrap(value.bytes(), value.from(), value.to() - value.from()))
                            != negated;
        };
    }
}

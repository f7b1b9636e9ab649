package dev.tenon.internal.sql.condition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.row.Value;
import java.util.Arrays;
import java.util.List;

/** [NOT] IN, byte for byte. */
public record InList(FirstValue operand, List<String> members, boolean negated) implements Condition {
    @Override
    public Evaluator newEvaluator() {
        FirstValue.Cursor cursor = operand.newReader();
        byte[][] sorted = new byte[members.size()][];
        Arrays.setAll(sorted, member -> members.get(member).getBytes(UTF_8));
        Arrays.sort(sorted, Arrays::compare);
        return (left, right) -> {
            Value value = cursor.value(left, right);
            return !value.isNull() && contains(sorted, value) != negated;
        };
    }

    private static boolean contains(byte[][] sorted, Value value) {
        int from = 0;
        int to = sorted.length;
        while (from < to) {
            int middle = (from + to) >>> 1;
            int order =
                    Arrays.compare(sorted[middle], 0, sorted[middle].length, value.bytes(), value.from(), value.to());
            if (order == 0) {
                return true;
            }
            from = order < 0 ? middle + 1 : from;
            to = order < 0 ? to : middle;
        }
        return false;
    }
}

package dev.tenon.internal.sql.condition;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Condition;

/**
 * [NOT] LIKE. After a mismatch it goes back only to the latest {@code %}, as an earlier one could do nothing that the
 * latest cannot. So it takes at most the length of the text times that of the pattern.
 *
 * @param escape a code point, or {@link #NO_ESCAPE}
 */
public record Wildcards(FirstValue operand, FirstValue pattern, int escape, boolean negated) implements Condition {
    public static final int NO_ESCAPE = -1;

    @Override
    public Evaluator newEvaluator() {
        FirstValue.Cursor texts = operand.newReader();
        FirstValue.Cursor patterns = pattern.newReader();
        return (left, right) -> {
            Value text = texts.value(left, right);
            Value shape = patterns.value(left, right);
            return !text.isNull() && !shape.isNull() && matches(text, shape) != negated;
        };
    }

    private boolean matches(Value text, Value shape) {
        byte[] bytes = text.bytes();
        byte[] marks = shape.bytes();
        int at = text.from();
        int mark = shape.from();
        int retryAt = 0;
        int retryMark = -1;
        while (at < text.to() || mark < shape.to()) {
            int wanted = mark < shape.to() ? CodePoints.at(marks, mark) : 0;
            int next = mark + CodePoints.lengthAt(marks, mark);
            boolean escaped = wanted == escape && next < shape.to();
            if (escaped) {
                wanted = CodePoints.at(marks, next);
                next += CodePoints.lengthAt(marks, next);
            }
            if (wanted == '%' && !escaped) {
                if (next == shape.to()) {
                    return true;
                }
                mark = next;
                retryMark = next;
                retryAt = at;
            } else if (at == text.to()) {
                return false;
            } else if (mark < shape.to() && ((wanted == '_' && !escaped) || wanted == CodePoints.at(bytes, at))) {
                at += CodePoints.lengthAt(bytes, at);
                mark = next;
            } else if (retryMark < 0) {
                return false;
            } else {
                retryAt += CodePoints.lengthAt(bytes, retryAt);
                at = retryAt;
                mark = retryMark;
            }
        }
        return true;
    }
}

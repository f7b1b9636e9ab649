package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.expression.Truth;
import java.util.List;

/**
 * LIKE. After a mismatch it goes back only to the latest {@code %}, as an earlier one could do nothing that the latest
 * cannot. So it takes at most the length of the text times that of the pattern.
 *
 * @param escape a code point, or {@link #NO_ESCAPE}
 */
record Like(int escape) implements StrictFunction {
    static final int NO_ESCAPE = -1;

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Truth.of(matches(arguments[0], arguments[1])).appendTo(out);
            return Kind.BOOLEAN;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return String.join(" like ", operands)
                + (escape == NO_ESCAPE ? "" : " escape '" + Character.toString(escape) + "'");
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

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A value on its way into another table's column. It takes that column's kind if it is spelled as one of its values, and
 * else stays as it is. Its bytes never change.
 */
public record Fit(DataType column) implements Operation {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][+-]?\\d{1,3})?");
    private static final Pattern MOMENT =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d|(\\d{4}-\\d\\d-\\d\\dT)?\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,9})?");

    public static Expression of(Expression value, DataType column) {
        boolean takesAny = !column.hasValues() || (column.base() == DataType.Base.MIXED && !column.isNumber());
        return takesAny || column.equals(value.type()) ? value : Expression.of(new Fit(column), column, value);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator values = operands.get(0).newEvaluator();
        TimeReader time = new TimeReader(Notation.STANDARD);
        Value fitted = new Value();
        return (left, right) -> {
            Value value = values.evaluate(left, right);
            if (!value.isNull()) {
                fitted.set(kindOf(value, time), value.bytes(), value.from(), value.length());
            }
            return value.isNull() ? value : fitted;
        };
    }

    private int kindOf(Value value, TimeReader time) {
        if (column.base() == DataType.Base.TEXT) {
            return Kind.TEXT;
        }
        String text = value.text();
        if (text.isEmpty() || column.isNumber()) {
            return text.isEmpty() ? Kind.NULL : NUMBER.matcher(text).matches() ? Kind.NUMBER : value.kind();
        }
        return switch (column.base()) {
            case BOOLEAN -> text.equals("true") || text.equals("false") ? Kind.BOOLEAN : value.kind();
            case DATE, TIME, TIMESTAMP ->
                MOMENT.matcher(text).matches() && time.read(value) ? Kind.TEMPORAL : value.kind();
            default -> value.kind();
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }
}

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Times;
import java.time.ZoneId;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value on its way into another table's column. It takes that column's kind if it is spelled as one of its values, and
 * else stays as it is. Its bytes change only if its table has a notation of its own, in which they mean something else.
 */
public record Fit(DataType column, Notation notation) implements Operation {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][+-]?\\d{1,3})?");
    private static final Pattern MOMENT =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d|(\\d{4}-\\d\\d-\\d\\dT)?\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,9})?");

    public static Expression of(Expression value, DataType column) {
        boolean takesAny = !column.hasValues() || (column.base() == DataType.Base.MIXED && !column.isNumber());
        return takesAny || column.equals(value.type())
                ? value
                : Expression.of(new Fit(column, value.notation()), column, value);
    }

    public boolean respells() {
        return column.isNumber()
                ? notation.decimalMark() != null
                : zone() != null
                        || (notation.dateFormat() != null
                                && (column.base() == DataType.Base.DATE || column.base() == DataType.Base.TIMESTAMP));
    }

    /** Where the value's times are, if they have no offset and the column's have one. */
    private @Nullable ZoneId zone() {
        return column.base() == DataType.Base.TIMESTAMP && column.zone() != DataType.Zone.LOCAL
                ? notation.zone()
                : null;
    }

    @Override
    public boolean mayFail() {
        return zone() != null;
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator values = operands.get(0).newEvaluator();
        TimeReader time = new TimeReader(Notation.STANDARD);
        Value fitted = new Value();
        UnaryOperator<Value> speller = !respells() ? value -> value : column.isNumber() ? ofNumbers() : ofTimes();
        return (left, right) -> {
            Value value = values.evaluate(left, right);
            value = value.isNull() ? value : speller.apply(value);
            if (!value.isNull()) {
                fitted.set(kindOf(value, time), value.bytes(), value.from(), value.length());
            }
            return value.isNull() ? value : fitted;
        };
    }

    private UnaryOperator<Value> ofNumbers() {
        NumberReader number = new NumberReader(notation);
        Block text = new Block();
        Value spelled = new Value();
        return value -> {
            if (!number.read(value)) {
                return value;
            }
            text.clear();
            text.append(number.toBigDecimal().toString());
            spelled.set(Kind.NUMBER, text.bytes(), 0, text.length());
            return spelled;
        };
    }

    private UnaryOperator<Value> ofTimes() {
        TimeReader time = new TimeReader(notation);
        ZoneId zone = zone();
        Block text = new Block();
        Value spelled = new Value();
        return value -> {
            if (!time.read(value) || !time.hasWholeDate()) {
                return value;
            }
            text.clear();
            if (zone != null) {
                time.placeIn(zone);
            }
            if (time.form() == TimeReader.Form.DATE && zone == null) {
                Times.appendDate(time.epochDay(), text);
            } else {
                long nanos = time.nanoOfDay() - time.offsetSeconds() * Times.NANOS_PER_SECOND;
                Times.appendTimestamp(
                        time.epochDay(), nanos, time.hasOffset() ? DataType.Zone.UTC : DataType.Zone.LOCAL, text);
            }
            spelled.set(Kind.TEXT, text.bytes(), 0, text.length());
            return spelled;
        };
    }

    private int kindOf(Value value, TimeReader time) {
        if (column.base() == DataType.Base.TEXT) {
            return Kind.TEXT;
        }
        String text = value.text();
        if (text.isEmpty() || column.isNumber()) {
            return text.isEmpty()
                    ? Kind.NULL
                    : NUMBER.matcher(text).matches() && !respells() ? Kind.NUMBER : value.kind();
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

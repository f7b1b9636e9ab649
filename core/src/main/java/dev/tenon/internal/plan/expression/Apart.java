package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.TimeReader;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Whether two numbers or times, each in its canonical spelling, are further apart than a limit. Anything else is apart
 * from all but itself.
 */
public record Apart(Tolerance limit) implements Operation {
    /** Keeps a hostile exponent from making a subtraction slow. */
    private static final int LONGEST_BYTES = 1_000;

    public Expression of(Expression first, Expression second) {
        return Expression.of(this, DataType.of(DataType.Base.BOOLEAN), first, second);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator firsts = operands.get(0).newEvaluator();
        Evaluator seconds = operands.get(1).newEvaluator();
        Function<Value, @Nullable BigDecimal> reader = readerFor(limit);
        return (left, right) -> {
            Value first = firsts.evaluate(left, right);
            Value second = seconds.evaluate(left, right);
            if (first.isNull() || second.isNull()) {
                return Truth.of(first.isNull() != second.isNull());
            }
            if (first.compareBytes(second) == 0) {
                return Truth.of(false);
            }
            BigDecimal one = reader.apply(first);
            BigDecimal other = reader.apply(second);
            return Truth.of(one == null
                    || other == null
                    || !limit.admits(one.subtract(other).abs()));
        };
    }

    /** It gives null for a value that has no distance from others. */
    static Function<Value, @Nullable BigDecimal> readerFor(Tolerance limit) {
        return limit.hasUnit() ? timeReader() : numberReader();
    }

    private static Function<Value, @Nullable BigDecimal> numberReader() {
        NumberReader number = new NumberReader(Notation.STANDARD);
        return value ->
                value.length() <= LONGEST_BYTES && number.read(value) && Math.abs(number.scale()) <= LONGEST_BYTES
                        ? number.toBigDecimal()
                        : null;
    }

    /** In seconds. */
    private static Function<Value, @Nullable BigDecimal> timeReader() {
        TimeReader time = new TimeReader(Notation.STANDARD);
        return value -> {
            if (!time.read(value)) {
                return null;
            }
            if (time.form() == TimeReader.Form.TIME) {
                return BigDecimal.valueOf(time.nanoOfUtcDay(), 9);
            }
            return time.hasWholeDate()
                    ? BigDecimal.valueOf(time.nanoOfSecond(), 9).add(BigDecimal.valueOf(time.epochSecond()))
                    : null;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0) + " is not within " + limit.text() + " of " + operands.get(1);
    }
}

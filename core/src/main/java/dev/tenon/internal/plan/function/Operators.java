package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/** Chooses what {@code + - * /} mean, by the types of their operands. */
final class Operators {
    private Operators() {}

    static Expression plus(List<Expression> operands) {
        if (operands.size() == 1) {
            return Parameter.NUMBER.take(operands.get(0), "+");
        }
        int date = isDate(operands.get(0)) ? 0 : isDate(operands.get(1)) ? 1 : -1;
        return date < 0
                ? onNumbers('+', operands)
                : Interval.ofDays(operands.get(date), operands.get(1 - date), /* subtracts= */ false);
    }

    static Expression minus(List<Expression> operands) {
        Expression first = operands.get(0);
        if (operands.size() == 1) {
            return Sign.negation(Parameter.NUMBER.take(first, "-"));
        }
        Expression second = operands.get(1);
        if (isDate(first) && second.type().isNumber()) {
            return Interval.ofDays(first, second, /* subtracts= */ true);
        }
        return isDate(first) || isDate(second)
                ? Expression.of(
                        DaysBetween.DAYS,
                        NumberTypes.INT,
                        Parameter.DATE.take(first, "-"),
                        Parameter.DATE.take(second, "-"))
                : onNumbers('-', operands);
    }

    static Expression onNumbers(char symbol, List<Expression> operands) {
        return Arithmetic.of(
                symbol,
                Parameter.NUMBER.take(operands.get(0), "" + symbol),
                Parameter.NUMBER.take(operands.get(1), "" + symbol));
    }

    private static boolean isDate(Expression value) {
        return value.type().base() == DataType.Base.DATE;
    }
}

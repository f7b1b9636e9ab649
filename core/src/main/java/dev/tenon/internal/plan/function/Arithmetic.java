package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** An operator on two numbers, whose result has a type. */
record Arithmetic(char symbol, DataType type) implements StrictFunction {
    /** A quotient that does not end gets as many digits as a double would show, and never loses cents. */
    private static final int QUOTIENT_DIGITS = 16;

    private static final int LEAST_QUOTIENT_SCALE = 6;

    static Expression of(char symbol, Expression first, Expression second) {
        DataType type = NumberTypes.ofResult(symbol, first.type(), second.type());
        return Expression.of(new Arithmetic(symbol, type), type, first, second);
    }

    @Override
    public Kernel newKernel() {
        if (type.base() == DataType.Base.DOUBLE) {
            return DoubleKernel.of(
                    arguments -> compute(DoubleKernel.read(arguments[0]), DoubleKernel.read(arguments[1])));
        }
        Decimal first = new Decimal();
        Decimal second = new Decimal();
        return (arguments, out) ->
                compute(first.set(arguments[0]), second.set(arguments[1])).appendAs(type, out);
    }

    private double compute(double first, double second) {
        return switch (symbol) {
            case '+' -> first + second;
            case '-' -> first - second;
            case '*' -> first * second;
            default -> first / second;
        };
    }

    private Decimal compute(Decimal first, Decimal second) {
        return switch (symbol) {
            case '+' -> first.add(second);
            case '-' -> first.add(second.negate());
            case '*' -> first.multiply(second);
            default -> first.set(divide(first.toBigDecimal(), second.toBigDecimal()));
        };
    }

    private static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new BadRowException(Words.quoted(dividend.toPlainString())
                    + " is divided by zero. To get null for such rows, divide by nullif(DIVISOR, 0)");
        }
        BigDecimal quotient = dividend.divide(
                divisor, new MathContext(Math.max(DataType.MAX_PRECISION, dividend.precision()), RoundingMode.DOWN));
        if (quotient.multiply(divisor).compareTo(dividend) == 0) {
            return quotient;
        }
        int wholeDigits = quotient.precision() - quotient.scale();
        int scale = Math.max(QUOTIENT_DIGITS - wholeDigits, Math.max(LEAST_QUOTIENT_SCALE, dividend.scale()));
        return dividend.divide(divisor, scale, RoundingMode.HALF_UP);
    }

    @Override
    public boolean mayFail() {
        return type.base() != DataType.Base.DOUBLE;
    }

    @Override
    public String describe(List<String> operands) {
        return "(" + operands.get(0) + " " + symbol + " " + operands.get(1) + ")";
    }
}

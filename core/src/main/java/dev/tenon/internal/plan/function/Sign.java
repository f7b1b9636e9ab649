package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/** {@code abs}, or else a minus before a number. */
record Sign(boolean isAbs, DataType type) implements StrictFunction {
    static Expression abs(List<Expression> arguments) {
        return of(/* isAbs= */ true, arguments.get(0));
    }

    static Expression negation(Expression number) {
        return of(/* isAbs= */ false, number);
    }

    private static Expression of(boolean isAbs, Expression number) {
        DataType type = NumberTypes.plain(number.type());
        return Expression.of(new Sign(isAbs, type), type, number);
    }

    @Override
    public Kernel newKernel() {
        if (type.base() == DataType.Base.DOUBLE) {
            return DoubleKernel.of(
                    arguments -> isAbs ? Math.abs(DoubleKernel.read(arguments[0])) : -DoubleKernel.read(arguments[0]));
        }
        Decimal number = new Decimal();
        return (arguments, out) -> {
            number.set(arguments[0]);
            return (isAbs && number.signum() >= 0 ? number : number.negate()).appendAs(type, out);
        };
    }

    @Override
    public boolean mayFail() {
        return type.base() != DataType.Base.DOUBLE;
    }

    @Override
    public String describe(List<String> operands) {
        return isAbs ? "abs(" + operands.get(0) + ")" : "-" + operands.get(0);
    }
}

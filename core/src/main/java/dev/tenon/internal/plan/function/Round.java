package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import java.util.List;

/** Rounds halves away from zero, to a number of places after the point. It adds no zeros. */
record Round(DataType type) implements StrictFunction {
    static Expression of(List<Expression> arguments) {
        Long places = 0L;
        if (arguments.size() > 1) {
            places = arguments.get(1).operation() instanceof Literal literal
                            && !literal.toValue().isNull()
                    ? Long.valueOf(Count.of(literal.toValue()))
                    : null;
        }
        DataType type = NumberTypes.ofRounded(arguments.get(0).type(), places);
        return new Expression(new Round(type), arguments, type);
    }

    @Override
    public Kernel newKernel() {
        if (type.base() == DataType.Base.DOUBLE) {
            return DoubleKernel.of(arguments -> round(DoubleKernel.read(arguments[0]), places(arguments)));
        }
        Decimal number = new Decimal();
        return (arguments, out) -> number.set(arguments[0])
                .rescale(Math.min(number.scale(), places(arguments)))
                .appendAs(type, out);
    }

    private static int places(Value[] arguments) {
        long places = arguments.length > 1 ? Count.of(arguments[1]) : 0;
        return (int) Math.max(-Decimal.MAX_DIGITS + 1, Math.min(Decimal.MAX_DIGITS, places));
    }

    private static double round(double number, int places) {
        double unit = Math.pow(10, Math.abs(places));
        double scaled = Math.abs(places < 0 ? number / unit : number * unit);
        double whole = Math.floor(scaled) + (scaled - Math.floor(scaled) >= 0.5 ? 1 : 0);
        double rounded = Math.copySign(places < 0 ? whole * unit : whole / unit, number);
        return Double.isFinite(rounded) ? rounded : places < 0 && Double.isFinite(number) ? 0 : number;
    }

    @Override
    public boolean mayFail() {
        return type.base() != DataType.Base.DOUBLE;
    }

    @Override
    public String describe(List<String> operands) {
        return "round(" + String.join(", ", operands) + ")";
    }
}

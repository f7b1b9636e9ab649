package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Doubles;
import java.util.function.ToDoubleFunction;

/** What the functions of doubles share. */
final class DoubleKernel {
    private DoubleKernel() {}

    static StrictFunction.Kernel of(ToDoubleFunction<Value[]> function) {
        Doubles printer = new Doubles(Double.SIZE);
        return (arguments, out) -> {
            printer.append(function.applyAsDouble(arguments), out);
            return Kind.NUMBER;
        };
    }

    static double read(Value number) {
        return Doubles.parse(number.bytes(), number.from(), number.to());
    }
}

package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/** How many code points a text has. */
enum Length implements StrictFunction {
    LENGTH;

    static Expression of(List<Expression> arguments) {
        // To DuckDB a list's length is that of the list, and not of its spelling.
        if (arguments.get(0).type().base() == DataType.Base.NESTED) {
            throw new UsageException("length needs text, but " + Parameter.withItsType(arguments.get(0)));
        }
        return new Expression(LENGTH, arguments, NumberTypes.INT);
    }

    @Override
    public Kernel newKernel() {
        return (arguments, out) -> {
            Digits.append(Utf8Text.length(arguments[0]), out);
            return Kind.NUMBER;
        };
    }
}

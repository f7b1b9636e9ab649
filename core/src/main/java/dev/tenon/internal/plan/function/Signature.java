package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Operation;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a function takes, and how a call is built from arguments that fit.
 *
 * @param parameters the last of them stands for any more
 */
record Signature(int least, int most, List<Parameter> parameters, Function<List<Expression>, Expression> builder) {
    static Signature of(Function<List<Expression>, Expression> builder, int least, Parameter... parameters) {
        return new Signature(least, parameters.length, List.of(parameters), builder);
    }

    static Signature ofText(Operation operation, int least, Parameter... parameters) {
        return of(arguments -> new Expression(operation, arguments, DataType.TEXT), least, parameters);
    }

    Signature withAnyMore() {
        return new Signature(least, Integer.MAX_VALUE, parameters, builder);
    }

    Expression call(String name, List<Expression> arguments) {
        if (arguments.size() < least || arguments.size() > most) {
            String counts = most == Integer.MAX_VALUE
                    ? Words.count(least, "argument") + " or more"
                    : (least == most ? "" : least + " to ") + Words.count(most, "argument");
            throw new UsageException(name + " takes " + counts + ", not " + arguments.size());
        }
        List<Expression> taken = new ArrayList<>();
        for (Expression argument : arguments) {
            taken.add(parameters
                    .get(Math.min(taken.size(), parameters.size() - 1))
                    .take(argument, name));
        }
        return builder.apply(taken);
    }
}

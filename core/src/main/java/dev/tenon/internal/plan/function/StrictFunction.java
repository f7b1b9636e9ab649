package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.AppendingEvaluator;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Operation;
import java.util.List;
import java.util.Locale;

/** An operation whose result is null if any operand is. */
interface StrictFunction extends Operation {
    /** Computes results for one thread. */
    interface Kernel {
        /**
         * Appends the result for arguments of which none is null, and returns its {@link Kind}.
         *
         * @throws BadRowException if they are not ones that the function can take
         */
        int append(Value[] arguments, Block out);
    }

    Kernel newKernel();

    @Override
    default Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] evaluators = Expression.newEvaluators(operands);
        Value[] arguments = new Value[evaluators.length];
        Kernel kernel = newKernel();
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                for (int index = 0; index < arguments.length; index++) {
                    arguments[index] = evaluators[index].evaluate(left, right);
                    if (arguments[index].isNull()) {
                        // A value that is only converted stays absent, which a merged key tells from null.
                        return arguments.length == 1 ? arguments[0].kind() : Kind.NULL;
                    }
                }
                try {
                    return kernel.append(arguments, out);
                } catch (BadRowException e) {
                    throw new Expression(StrictFunction.this, operands, DataType.TEXT).blame(e);
                }
            }
        };
    }

    /** As a call. An operation that is no enum's constant, or is written otherwise, overrides this. */
    @Override
    default String describe(List<String> operands) {
        return toString().toLowerCase(Locale.ROOT) + "(" + String.join(", ", operands) + ")";
    }
}

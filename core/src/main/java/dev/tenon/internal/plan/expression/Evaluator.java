package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;

/** Computes an expression for one thread, from a pair of rows. A row that is alone is the left one. */
public interface Evaluator {
    /**
     * The result, which holds until the next call and must not be changed.
     *
     * @throws BadRowException if a value is not one that the expression can take
     */
    Value evaluate(Fields left, Fields right);

    /** Appends the result's bytes and returns its {@link Kind}. Overriding it spares a copy. */
    default int append(Fields left, Fields right, Block out) {
        Value value = evaluate(left, right);
        value.appendTo(out);
        return value.kind();
    }

    /** For a condition: only true passes, and false and unknown do not. */
    default boolean passes(Fields left, Fields right) {
        return Truth.isTrue(evaluate(left, right));
    }
}

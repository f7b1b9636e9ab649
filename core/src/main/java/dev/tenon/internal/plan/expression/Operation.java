package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.BadRowException;
import java.io.Serializable;
import java.util.List;

/** What one node of an {@link Expression} does. It is immutable, and two that do the same are equal. */
public interface Operation extends Serializable {
    /** An evaluator for one thread. */
    Evaluator newEvaluator(List<Expression> operands);

    /** As the user could have written it, given its operands in words. */
    String describe(List<String> operands);

    /** Whether some value makes it throw a {@link BadRowException}. */
    default boolean mayFail() {
        return false;
    }

    /** Whether the user relies on another operand to keep this one from values that it cannot take, as in CASE. */
    default boolean guards(int operand) {
        return false;
    }

    /** Whether it is a choice, and this operand one of the values that it may give as they are. */
    default boolean mayGive(int operand, int operandCount) {
        return false;
    }
}

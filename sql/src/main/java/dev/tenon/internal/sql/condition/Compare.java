package dev.tenon.internal.sql.condition;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.plan.Comparand;
import dev.tenon.internal.plan.Condition;

/**
 * A comparison of two values.
 *
 * @param nullIsValue whether null is equal to null and differs from all else, where otherwise it fails every test
 */
public record Compare(Comparand first, Operator operator, Comparand second, boolean nullIsValue) implements Condition {
    @Override
    public Evaluator newEvaluator() {
        Comparand.Reader firstReader = first.newReader();
        Comparand.Reader secondReader = second.newReader();
        return (left, right) -> {
            OrderedValue one = firstReader.read(left, right);
            OrderedValue other = secondReader.read(left, right);
            if (one == null || other == null) {
                return nullIsValue && operator.admits(one == null && other == null ? 0 : 1);
            }
            return operator.admits(one.compareWith(other));
        };
    }
}

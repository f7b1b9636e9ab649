package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A condition that an index can answer: a value of the right row is at most one of the left row, and another is at least
 * one. That covers a left point in a right range, a right point in a left range, and ranges that overlap.
 *
 * @param low its right value must be at most its left
 * @param high its right value must be at least its left
 * @param rest what a pair within both bounds must also pass
 */
public record RangeCondition(
        Bound low, Bound high, @Nullable Expression rest) implements Serializable {
    /**
     * A comparison of the bytes of a value of the left row with those of one of the right.
     *
     * @param strict whether equal values fail
     */
    public record Bound(Expression left, Expression right, boolean strict) implements Serializable {}

    /** The right values that are indexed, in words. */
    public String describe() {
        String from = low.right().describe();
        String to = high.right().describe();
        return from.equals(to) ? from : from + " and " + to;
    }
}

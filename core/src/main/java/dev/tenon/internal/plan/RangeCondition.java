package dev.tenon.internal.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A condition that an index can answer: a value of the right row is at most one of the left row, and another is at least
 * one. That covers a left point in a right range, a right point in a left range, and ranges that overlap.
 *
 * @param low its right value must be at most its left
 * @param high its right value must be at least its left
 * @param rest what a pair within both bounds must also pass
 * @param whole the bounds and the rest together, for rows that are too few to index
 */
public record RangeCondition(
        Bound low, Bound high, @Nullable Condition rest, Condition whole) implements Condition {
    /**
     * A comparison of a value of the left row with one of the right.
     *
     * @param strict whether equal values fail
     */
    public record Bound(Comparand left, Comparand right, boolean strict) implements Serializable {}

    /** Whether both bounds are compared with one value of the left row. */
    public boolean leftIsPoint() {
        return low.left().equals(high.left());
    }

    @Override
    public Evaluator newEvaluator() {
        return whole.newEvaluator();
    }
}

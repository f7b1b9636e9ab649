package dev.tenon.internal.plan;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.plan.expression.Comparison;
import org.jspecify.annotations.Nullable;

/**
 * The rule of as-of and nearest joins: the closest right value that the left one may have, and in a tie the earlier.
 *
 * @param comparison what the left value must be to the right one; null if either side will do
 */
public record Neighbour(
        @Nullable Comparison comparison, @Nullable Tolerance within) implements LooseKey.Rule {
    /** Whether a left value may take a right one that it is below (negative), equal to or above. */
    public boolean admits(int order) {
        return comparison == null || comparison.admits(order);
    }

    @Override
    public String describe(String left, String right) {
        return "the " + right + " nearest to " + left
                + (comparison == null ? "" : " where " + left + " " + comparison.symbol() + " " + right)
                + (within == null ? "" : ", within " + within.text());
    }
}

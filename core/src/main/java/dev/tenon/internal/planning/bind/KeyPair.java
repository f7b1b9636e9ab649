package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.JoinKey;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part of a step's key.
 *
 * @param left over the tables before the step; its bytes are equal to those of {@code right} when the rows match
 * @param right over the table that the step adds
 * @param match the rule that was given, or the one that the types amount to
 * @param keepsBothColumns whether equal keys can say different things, so that neither column stands for the other
 */
public record KeyPair(Expression left, Expression right, Match match, boolean keepsBothColumns) {
    /** One side's whole key; null if it has no parts. */
    public static @Nullable Expression joined(List<KeyPair> keys, Side side, boolean nullsEqual) {
        List<Expression> parts = new ArrayList<>();
        for (KeyPair part : keys) {
            parts.add(side == Side.LEFT ? part.left : part.right);
        }
        return JoinKey.of(parts, nullsEqual);
    }
}

package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.function.UnaryOperator;

/** A part of a key whose two sides need only be close. A row in which it is null matches nothing. */
public record LooseKey(Rule rule, Expression left, Expression right) implements Serializable {
    /** Says which right value a left one takes. */
    public interface Rule extends Serializable {
        /** For {@code --explain}. */
        String describe(String left, String right);
    }

    public Expression value(Side side) {
        return side == Side.LEFT ? left : right;
    }

    public LooseKey map(UnaryOperator<Expression> change) {
        return new LooseKey(rule, change.apply(left), change.apply(right));
    }

    public String describe() {
        return rule.describe(left.describe(), right.describe());
    }
}

package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.data.key.ByValue;
import dev.tenon.internal.data.key.Domain;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.planning.bind.KeyPair;
import java.util.List;

/**
 * One part of a step's key, and what advice may change about it.
 *
 * @param match the rule that was given, or that the types amount to
 * @param isRuled whether a given rule has taken the spelling out of its keys, so that they show no cause
 */
record KeyPart(KeySide left, KeySide right, Match match, boolean isRuled) {
    static KeyPart of(KeyPair pair, List<String> tableNames) {
        boolean isRuled = pair.match() == Match.NAME
                || (pair.right().operation() instanceof Encode encode
                        && encode.encoding() instanceof ByValue rule
                        && rule.purpose() == ByValue.Purpose.KEY);
        return new KeyPart(
                KeySide.of(pair.left(), tableNames), KeySide.of(pair.right(), tableNames), pair.match(), isRuled);
    }

    KeySide side(Side side) {
        return side == Side.LEFT ? left : right;
    }

    boolean comparesWords() {
        return Domain.of(match) == null;
    }
}

package dev.tenon.internal.planning.planner;

import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds in a step's condition two comparisons that bound the right rows from both sides. */
final class Ranges {
    private Ranges() {}

    private record Candidate(int conjunct, RangeCondition.Bound bound) {}

    /** The expressions of the result are still to be placed. */
    static @Nullable RangeCondition in(Expression condition, int rightTable) {
        List<Expression> conjuncts = Junction.conjunctsOf(condition);
        List<Candidate> lows = new ArrayList<>();
        List<Candidate> highs = new ArrayList<>();
        for (int index = 0; index < conjuncts.size(); index++) {
            Expression conjunct = conjuncts.get(index);
            if (conjunct.operation() instanceof Comparison comparison
                    && comparison.admits(-1) != comparison.admits(1)) {
                boolean rightIsFirst = conjunct.operand(0).tables().get(rightTable);
                Expression right = conjunct.operand(rightIsFirst ? 0 : 1);
                Expression left = conjunct.operand(rightIsFirst ? 1 : 0);
                if (divides(left.tables(), right.tables(), rightTable)) {
                    Candidate candidate =
                            new Candidate(index, new RangeCondition.Bound(left, right, !comparison.admits(0)));
                    (comparison.admits(rightIsFirst ? -1 : 1) ? lows : highs).add(candidate);
                }
            }
        }
        return lows.isEmpty() || highs.isEmpty() ? null : choose(lows, highs, conjuncts);
    }

    private static boolean divides(BitSet left, BitSet right, int rightTable) {
        return !left.isEmpty() && !left.get(rightTable) && right.cardinality() == 1 && right.get(rightTable);
    }

    /** Two bounds on one value are likely to belong together. */
    private static RangeCondition choose(List<Candidate> lows, List<Candidate> highs, List<Expression> conjuncts) {
        for (Candidate low : lows) {
            for (Candidate high : highs) {
                if (low.bound.left().columns().equals(high.bound.left().columns())
                        || low.bound.right().columns().equals(high.bound.right().columns())) {
                    return rangeOf(low, high, conjuncts);
                }
            }
        }
        return rangeOf(lows.get(0), highs.get(0), conjuncts);
    }

    private static RangeCondition rangeOf(Candidate low, Candidate high, List<Expression> conjuncts) {
        List<Expression> rest = new ArrayList<>(conjuncts);
        rest.remove(Math.max(low.conjunct, high.conjunct));
        rest.remove(Math.min(low.conjunct, high.conjunct));
        return new RangeCondition(low.bound, high.bound, Junction.allOf(rest));
    }
}

package dev.tenon.internal.sql.bind;

import dev.tenon.internal.sql.condition.Operator;
import dev.tenon.internal.sql.syntax.Predicate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two comparisons that bound the right rows from both sides, so that an index can find them. */
record Range(Sides low, Sides high) {
    /** An equality that could not be a key, because of a COALESCE, is both bounds at once. */
    static @Nullable Range among(List<Predicate> conditions, int rightTable, Meanings meanings, boolean nullsEqual) {
        List<Sides> lows = new ArrayList<>();
        List<Sides> highs = new ArrayList<>();
        for (Predicate condition : conditions) {
            Sides sides = Sides.of(condition, rightTable, meanings);
            if (sides == null || sides.comparison().operator() == Operator.UNEQUAL) {
                continue;
            }
            if (sides.comparison().operator() != Operator.EQUAL) {
                (sides.admitsRight(-1) ? lows : highs).add(sides);
            } else if (!nullsEqual) {
                return new Range(sides, sides);
            }
        }
        for (Sides low : lows) {
            for (Sides high : highs) {
                Range range = new Range(low, high);
                if (range.leftIsPoint(meanings)
                        || meanings.identityOf(low.right()).equals(meanings.identityOf(high.right()))) {
                    return range;
                }
            }
        }
        return lows.isEmpty() || highs.isEmpty() ? null : new Range(lows.get(0), highs.get(0));
    }

    boolean leftIsPoint(Meanings meanings) {
        return meanings.identityOf(low.left()).equals(meanings.identityOf(high.left()));
    }

    String describe() {
        String from = low.right().describe();
        String to = high.right().describe();
        return from.equals(to) ? from : from + " and " + to;
    }
}

package dev.tenon.internal.sql.bind;

import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.planning.bind.BoundCondition;
import dev.tenon.internal.sql.condition.FirstValue;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Junction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Conditions that must all hold at one place of the join. */
record SqlCondition(
        List<Predicate> conditions, @Nullable Range range, Meanings meanings, JoinOrder order, boolean nullsEqual)
        implements BoundCondition {
    @Override
    public Condition layOut(Operands operands) {
        ConditionBuilder builder = new ConditionBuilder(meanings, order, operands, nullsEqual);
        Condition whole = builder.build(Junction.allOf(conditions));
        if (range == null) {
            return whole;
        }
        Set<Predicate> bounds = Collections.newSetFromMap(new IdentityHashMap<>());
        Collections.addAll(bounds, range.low().comparison(), range.high().comparison());
        List<Predicate> rest = new ArrayList<>(conditions);
        rest.removeIf(bounds::contains);
        FirstValue leftOfLow = builder.side(range.low().left(), range.low().comparison());
        FirstValue leftOfHigh = range.leftIsPoint(meanings)
                ? leftOfLow
                : builder.side(range.high().left(), range.high().comparison());
        return new RangeCondition(
                bound(leftOfLow, range.low(), builder),
                bound(leftOfHigh, range.high(), builder),
                rest.isEmpty() ? null : builder.build(Junction.allOf(rest)),
                whole);
    }

    private static RangeCondition.Bound bound(FirstValue left, Sides sides, ConditionBuilder builder) {
        return new RangeCondition.Bound(left, builder.side(sides.right(), sides.comparison()), !sides.admitsRight(0));
    }

    @Override
    public String describe() {
        return Junction.allOf(conditions).describe() + (range == null ? "" : ", by an index of " + range.describe());
    }
}

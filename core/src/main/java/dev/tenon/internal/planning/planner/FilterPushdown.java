package dev.tenon.internal.planning.planner;

import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.planning.bind.BoundJoin;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Moves each part of a join's last filter that needs one table into that table's scan. */
final class FilterPushdown {
    private FilterPushdown() {}

    /** A filter sees the nulls that outer joins supply, so it stays behind those, and it never changes who is matched. */
    static BoundJoin apply(BoundJoin join) {
        List<BoundJoin.Table> tables = new ArrayList<>(join.tables());
        List<Expression> staying = new ArrayList<>();
        for (Expression condition : Junction.conjunctsOf(join.filter())) {
            BitSet used = condition.tables();
            int number = Math.max(0, used.nextSetBit(0));
            if (used.cardinality() > 1
                    || join.mayLack(number)
                    || join.pairsDependOn(number)
                    || Layouts.isKnownLate(condition)) {
                staying.add(condition);
                continue;
            }
            BoundJoin.Table table = tables.get(number);
            List<Expression> own = Junction.conjunctsOf(table.filter());
            own.add(condition);
            tables.set(number, new BoundJoin.Table(table.name(), table.options(), table.source(), Junction.allOf(own)));
        }
        return new BoundJoin(
                tables,
                join.steps(),
                join.columns(),
                Junction.allOf(staying),
                join.order(),
                join.header(),
                join.limitRows(),
                join.expansion());
    }
}

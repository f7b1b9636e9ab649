package dev.tenon.internal.planning.compare;

import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One column of two tables, of which one may lack it.
 *
 * @param index its place among them all
 * @param name in the output
 * @param isKey whether a key reads it
 */
record LinedUp(
        int index,
        String name,
        @Nullable Expression older,
        @Nullable Expression newer,
        boolean isKey) {
    boolean isShared() {
        return older != null && newer != null;
    }

    /** Null where that table lacks it. */
    Expression in(int table) {
        Expression value = table == 0 ? older : newer;
        return value == null ? Literal.NULL : value;
    }

    /** The first table's value if there is such a row, and else the second's. */
    Expression merged() {
        return isShared() ? Coalesce.FIRST_PRESENT.of(List.of(in(0), in(1))) : in(older != null ? 0 : 1);
    }
}

package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/**
 * Reads a table again, after the join. Each method gives the lane about the first {@code mostRows} rows, unless it throws
 * {@link dev.tenon.internal.flow.StopEarly}, and returns whether that was the whole table. A pipe gives none.
 */
public interface Rereader {
    /** The rows that reached the join, with only their keys. */
    boolean readKeys(int table, long mostRows, Lane lane);

    /** All rows, with a slot for each value. */
    boolean readValues(int table, List<Expression> values, long mostRows, Lane lane);
}

package dev.tenon.internal.accounting.keys;

import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/** Reads the rows of the tables, with a slot for each of some columns. Bad rows are passed over. */
public interface TableRows {
    /**
     * What a sample held.
     *
     * @param share of the table, or NaN for a pipe that did not end
     */
    record Sampled(double share, long badRows) {}

    /** From places all through the table where it can be read so, until the lane throws {@link dev.tenon.internal.flow.StopEarly}. */
    Sampled sample(int table, List<Expression> columns, Lane lane);

    /** All of it, with a thread for each lane. */
    void scan(int table, List<Expression> columns, List<? extends Lane> lanes);
}

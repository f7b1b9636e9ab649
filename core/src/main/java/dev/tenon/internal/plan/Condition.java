package dev.tenon.internal.plan;

import dev.tenon.internal.data.row.RowView;
import java.io.Serializable;

/** A test of a pair of rows, beyond the equality of their keys. */
public interface Condition extends Serializable {
    /** An evaluator for one thread. */
    Evaluator newEvaluator();

    /** Only true passes; false and unknown do not. */
    interface Evaluator {
        boolean passes(RowView left, RowView right);
    }
}

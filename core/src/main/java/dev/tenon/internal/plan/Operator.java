package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import java.io.Serializable;
import java.util.List;

/** One stage of a plan. It takes the rows of the operator before it, or of the first table's {@link Scan}. */
public sealed interface Operator extends Serializable
        permits Step, Operator.Project, Operator.Expand, Operator.Sort, Operator.Limit {
    /** How its input must be divided, if several tasks are to run it. */
    Spread spread();

    /** Filters and reshapes rows that no join has just made. A join does that to its pairs itself. */
    record Project(Projection projection) implements Operator {
        @Override
        public Spread spread() {
            return Spread.ANYHOW;
        }
    }

    /**
     * Makes any number of rows of each row, for the output and for side outputs, and counts them. It follows the last
     * step, and nothing in it can fail.
     *
     * @param shared values that are computed once for a row, and that its actions read as slots -1, -2 and so on
     * @param sides the names of the side outputs that it writes
     */
    record Expand(Action root, List<Expression> shared, List<String> sides) implements Operator {
        @Override
        public Spread spread() {
            return Spread.ANYHOW;
        }
    }

    /**
     * Orders rows by the bytes of their keys, which are distinct.
     *
     * @param limitRows how many rows are wanted, or {@link Long#MAX_VALUE}
     */
    record Sort(long limitRows) implements Operator {
        @Override
        public Spread spread() {
            return Spread.BY_RANGE;
        }
    }

    /**
     * Passes on the first rows. It is the last operator.
     *
     * @param endsScans whether the tables need be read no further once it has them
     */
    record Limit(long rows, boolean endsScans) implements Operator {
        @Override
        public Spread spread() {
            return Spread.AGAIN_IN_ONE_PLACE;
        }
    }
}

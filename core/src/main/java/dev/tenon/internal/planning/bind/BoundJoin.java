package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.Match;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Constant;
import dev.tenon.internal.plan.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join whose names are all resolved. Step n joins table n + 1 to those before it.
 *
 * @param filter drops rows after the last step
 * @param header whether the columns have names that are worth a header
 * @param limitRows how many rows are wanted, or {@link Long#MAX_VALUE}
 */
public record BoundJoin(
        List<Table> tables,
        List<Step> steps,
        List<OutputColumn> columns,
        @Nullable BoundCondition filter,
        boolean header,
        long limitRows) {
    /**
     * A table, in the order of the join.
     *
     * @param filter drops its rows while they are scanned; it may use no other table
     */
    public record Table(
            String name,
            ReadOptions options,
            Source source,
            @Nullable BoundCondition filter) {}

    /**
     * One join of two inputs.
     *
     * @param condition what a pair with equal keys must also pass
     */
    public record Step(
            JoinKind kind, List<Key> keys, @Nullable BoundCondition condition) {}

    /** One part of a step's key. */
    public record Key(Term left, ColumnId right, Match match) {}

    /**
     * A column of the output.
     *
     * @param name distinct from the others', and not empty
     * @param choices the first that is not null is taken
     * @param fallback for when none is
     */
    public record OutputColumn(String name, List<Term> choices, Constant fallback) {
        public OutputColumn(String name, Term term) {
            this(name, List.of(term), Constant.NULL);
        }
    }
}

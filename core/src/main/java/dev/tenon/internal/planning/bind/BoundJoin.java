package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join whose names are all resolved. Step n joins table n + 1 to those before it. A query over one table has none.
 *
 * @param filter drops rows after the last step
 * @param order what the output is sorted by; empty for the order of the join
 * @param header whether the columns have names that are worth a header
 * @param expansion null unless it is a diff or an update, which have no order and no limit
 * @param limitRows how many rows are wanted, or {@link Long#MAX_VALUE}
 */
public record BoundJoin(
        List<Table> tables,
        List<Step> steps,
        List<OutputColumn> columns,
        @Nullable Expression filter,
        List<SortTerm> order,
        boolean header,
        long limitRows,
        @Nullable Expansion expansion) {

    /** One whose rows are the output's. */
    public BoundJoin(
            List<Table> tables,
            List<Step> steps,
            List<OutputColumn> columns,
            @Nullable Expression filter,
            List<SortTerm> order,
            boolean header,
            long limitRows) {
        this(tables, steps, columns, filter, order, header, limitRows, null);
    }

    /** Without the tables that its binder added to those that the user gave. */
    public BoundJoin asGiven() {
        return expansion == null
                ? this
                : new BoundJoin(
                        tables.subList(0, 2),
                        steps.subList(0, 1),
                        columns,
                        filter,
                        order,
                        header,
                        limitRows,
                        expansion);
    }

    /**
     * A table, in the order of the join.
     *
     * @param filter drops its rows while they are scanned; it may use no other table
     */
    public record Table(
            String name,
            ReadOptions options,
            Source source,
            @Nullable Expression filter) {}

    /**
     * One join of two inputs.
     *
     * @param condition what a pair with equal keys must also pass
     */
    public record Step(
            JoinKind kind,
            List<KeyPair> keys,
            @Nullable Expression condition,
            @Nullable Matching matching) {}

    /**
     * How a step that has no condition pairs rows, where that is more than by its equal keys.
     *
     * @param rounds each is tried on the left rows that those before it left unmatched
     * @param oneToOne whether a right row is used up by its partner
     */
    public record Matching(List<Round> rounds, boolean oneToOne) {}

    /**
     * One set of keys.
     *
     * @param name as they were typed
     * @param keys those that must be equal beside the step's own. None if there is no other round, nor a fuzzy key
     * @param sameness for a first round whose pairs are only counted and not written: whether a pair has those keys equal
     */
    public record Round(
            String name,
            List<KeyPair> keys,
            @Nullable LooseKey loose,
            @Nullable Expression sameness) {
        public Round(String name, List<KeyPair> keys, @Nullable LooseKey loose) {
            this(name, keys, loose, null);
        }
    }

    /**
     * A column of the output.
     *
     * @param name distinct from the others', and not empty
     */
    public record OutputColumn(String name, Expression value) {}

    /** Whether taking some of a table's rows away could give the rows that stay other partners. */
    public boolean pairsDependOn(int table) {
        boolean depends = table > 0 && steps.get(table - 1).matching() != null;
        for (Step later : steps.subList(table, steps.size())) {
            Matching matching = later.matching();
            depends |= matching != null && matching.oneToOne();
        }
        return depends;
    }

    /** Whether a finished row may have been made without a row of this table. */
    public boolean mayLack(int table) {
        JoinKind own = table == 0 ? JoinKind.INNER : steps.get(table - 1).kind();
        boolean mayLack = own == JoinKind.SEMI || dev.tenon.internal.plan.Step.writesUnmatchedLeft(own);
        for (Step later : steps.subList(table, steps.size())) {
            mayLack |= dev.tenon.internal.plan.Step.writesUnmatchedRight(later.kind());
        }
        return mayLack;
    }
}

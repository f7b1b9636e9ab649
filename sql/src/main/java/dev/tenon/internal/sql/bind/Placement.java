package dev.tenon.internal.sql.bind;

import dev.tenon.JoinKind;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.planning.bind.BoundCondition;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.sql.syntax.ColumnName;
import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides where each condition is tested: in a table's scan, as a key, on a step's pairs, or on the finished rows. */
final class Placement {
    private final List<Joined> tables = new ArrayList<>();
    private final List<Predicate> last = new ArrayList<>();
    private final JoinOrder order;
    private final Meanings meanings;
    private final boolean nullsEqual;

    Placement(List<Joined> written, List<Predicate> where, JoinOrder order, Meanings meanings, boolean nullsEqual) {
        this.order = order;
        this.meanings = meanings;
        this.nullsEqual = nullsEqual;
        for (Joined table : written) {
            tables.add(new Joined(
                    table.kind(), table.afterComma(), new ArrayList<>(table.on()), new ArrayList<>(table.own())));
        }
        for (Predicate condition : where) {
            placeOf(condition, written).add(condition);
        }
    }

    /**
     * WHERE sees the nulls that outer joins supply, so it moves ahead of none of those. It joins a step's condition, and
     * so decides what is matched, only where the step would otherwise try every pair.
     */
    private List<Predicate> placeOf(Predicate condition, List<Joined> written) {
        BitSet used = meanings.tablesOf(condition.operands());
        int table = order.lastOf(used);
        JoinKind kind = written.get(table).kind();
        if (table < Joined.lastKeptRight(written) || Step.writesUnmatchedLeft(kind)) {
            return last;
        }
        if (used.cardinality() <= 1) {
            return tables.get(table).own();
        }
        boolean hasKey = false;
        for (Predicate on : written.get(table).on()) {
            hasKey |= keyOf(on, table) != null;
        }
        return hasKey || kind == JoinKind.RIGHT ? last : tables.get(table).on();
    }

    List<BoundJoin.Table> tables(Catalog catalog) {
        List<BoundJoin.Table> bound = new ArrayList<>();
        for (int number : order.tables()) {
            BoundJoin.Table table = catalog.table(number);
            BoundCondition filter = bind(tables.get(number).own(), null);
            bound.add(new BoundJoin.Table(table.name(), table.options(), table.source(), filter));
        }
        return bound;
    }

    List<BoundJoin.Step> steps() {
        List<BoundJoin.Step> steps = new ArrayList<>();
        for (int table : order.tables().subList(1, tables.size())) {
            Joined joined = tables.get(table);
            List<BoundJoin.Key> keys = new ArrayList<>();
            List<Predicate> rest = new ArrayList<>();
            for (Predicate condition : joined.on()) {
                BoundJoin.Key key = keyOf(condition, table);
                if (key == null) {
                    rest.add(condition);
                } else {
                    keys.add(new BoundJoin.Key(
                            order.renumber(key.left()),
                            order.renumber(Term.of(key.right())).first(),
                            key.match()));
                }
            }
            JoinKind kind = joined.kind() == JoinKind.CROSS && !joined.on().isEmpty() ? JoinKind.INNER : joined.kind();
            steps.add(new BoundJoin.Step(kind, keys, bind(rest, Range.among(rest, table, meanings, nullsEqual))));
        }
        return steps;
    }

    @Nullable
    BoundCondition lastFilter() {
        return bind(last, null);
    }

    private @Nullable BoundCondition bind(List<Predicate> conditions, @Nullable Range range) {
        return conditions.isEmpty() ? null : new SqlCondition(conditions, range, meanings, order, nullsEqual);
    }

    private BoundJoin.@Nullable Key keyOf(Predicate condition, int table) {
        Sides sides = JoinOrder.isEquality(condition) ? Sides.of(condition, table, meanings) : null;
        if (sides == null) {
            return null;
        }
        Term left = termOf(sides.left());
        Term right = termOf(sides.right());
        return left == null || right == null
                ? null
                : new BoundJoin.Key(left, right.first(), meanings.ruleOf(sides.comparison()));
    }

    /**
     * A term is the value of the first table that has the row, and COALESCE the first that is not null. They are the
     * same where each column was joined as a key to those before it, as in a chain of FULL JOINs.
     */
    private @Nullable Term termOf(Operand operand) {
        List<ColumnId> columns =
                new ArrayList<>(meanings.termOf(operand.columns().get(0)).columns());
        for (ColumnName name : operand.columns().subList(1, operand.columns().size())) {
            Term next = meanings.termOf(name);
            if (next.columns().size() > 1 || !wasJoinedTo(next.first(), columns)) {
                return null;
            }
            columns.add(next.first());
        }
        return operand.fallback().kind() == Kind.NULL ? new Term(columns) : null;
    }

    private boolean wasJoinedTo(ColumnId right, List<ColumnId> left) {
        Joined joined = tables.get(right.table());
        boolean found = false;
        for (Predicate condition : joined.kind() == JoinKind.FULL ? joined.on() : List.<Predicate>of()) {
            Sides sides = JoinOrder.isEquality(condition) ? Sides.of(condition, right.table(), meanings) : null;
            found |= sides != null
                    && sides.left().fallback().kind() == Kind.NULL
                    && sides.right().fallback().kind() == Kind.NULL
                    && meanings.columnsOf(List.of(sides.left())).equals(left)
                    && meanings.columnsOf(List.of(sides.right())).equals(List.of(right));
        }
        return found;
    }
}

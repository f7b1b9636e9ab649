package dev.tenon.internal.sql.bind;

import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.sql.condition.Operator;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import dev.tenon.internal.sql.syntax.Predicate.Junction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The order in which the tables are joined. It is the written one, except that a table after a comma waits for a later
 * table if only that spares it a cross join. The first table always stays first.
 */
final class JoinOrder {
    private static final int UNLINKED = 0;
    private static final int BY_CONDITION = 1;
    private static final int BY_KEY = 2;

    private final List<Joined> tables;
    private final Meanings meanings;
    private final List<Link> links = new ArrayList<>();
    private final List<Integer> order = new ArrayList<>();
    private final BitSet placed = new BitSet();

    /** A condition of WHERE on several tables. */
    private record Link(BitSet tables, int strength) {}

    /** Only the first {@code fromTables} may move. The others are subqueries. */
    JoinOrder(List<Joined> tables, int fromTables, List<Predicate> where, Meanings meanings) {
        this.tables = tables;
        this.meanings = meanings;
        for (Predicate condition : where) {
            BitSet used = meanings.tablesOf(condition.operands());
            if (used.cardinality() > 1) {
                links.add(new Link(used, isEquality(condition) ? BY_KEY : BY_CONDITION));
            }
        }
        while (order.size() < tables.size()) {
            int next = order.size() < fromTables ? choose(fromTables) : order.size();
            order.add(next);
            placed.set(next);
        }
    }

    static boolean isEquality(Predicate condition) {
        return condition instanceof Comparison comparison
                && comparison.operator() == Operator.EQUAL
                && comparison.followsKeyRules();
    }

    /** No RIGHT or FULL JOIN follows a comma, so the tables that can be passed over commute with those that pass them. */
    private int choose(int fromTables) {
        int best = -1;
        int bestStrength = -1;
        for (int table = placed.nextClearBit(0); table < fromTables; table = placed.nextClearBit(table + 1)) {
            Joined joined = tables.get(table);
            if (!joined.afterComma()) {
                if (isReady(meanings.tablesOf(Junction.allOf(joined.on()).operands()), table)) {
                    return table;
                }
                continue;
            }
            int strength = UNLINKED;
            int strengthIfItWaits = UNLINKED;
            for (Link link : links) {
                if (link.tables().get(table)) {
                    strengthIfItWaits = Math.max(strengthIfItWaits, link.strength());
                    strength = Math.max(strength, isReady(link.tables(), table) ? link.strength() : UNLINKED);
                }
            }
            if (strength == strengthIfItWaits) {
                return table;
            }
            if (strength > bestStrength) {
                best = table;
                bestStrength = strength;
            }
        }
        return best;
    }

    /** Whether all the needed tables are there once one more is joined. */
    private boolean isReady(BitSet needed, int joining) {
        BitSet lacking = (BitSet) needed.clone();
        lacking.andNot(placed);
        lacking.clear(joining);
        return lacking.isEmpty();
    }

    /** The tables' written numbers, in the order of the join. */
    List<Integer> tables() {
        return order;
    }

    /** Of some tables, the one that is joined last; or the first table if there are none. */
    int lastOf(BitSet some) {
        int place = order.size() - 1;
        while (place > 0 && !some.get(order.get(place))) {
            place--;
        }
        return order.get(place);
    }

    Term renumber(Term term) {
        List<ColumnId> columns = new ArrayList<>();
        for (ColumnId column : term.columns()) {
            columns.add(new ColumnId(order.indexOf(column.table()), column.column()));
        }
        return new Term(List.copyOf(columns));
    }

    List<BoundJoin.OutputColumn> renumber(List<BoundJoin.OutputColumn> columns) {
        List<BoundJoin.OutputColumn> renumbered = new ArrayList<>();
        for (BoundJoin.OutputColumn column : columns) {
            List<Term> choices = new ArrayList<>();
            for (Term choice : column.choices()) {
                choices.add(renumber(choice));
            }
            renumbered.add(new BoundJoin.OutputColumn(column.name(), choices, column.fallback()));
        }
        return renumbered;
    }
}

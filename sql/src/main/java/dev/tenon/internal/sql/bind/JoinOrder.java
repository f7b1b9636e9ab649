package dev.tenon.internal.sql.bind;

import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.sql.syntax.Node;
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
    private final List<Link> links = new ArrayList<>();
    private final List<Integer> order = new ArrayList<>();
    private final BitSet placed = new BitSet();

    /** A condition of WHERE on several tables. */
    private record Link(BitSet tables, int strength) {}

    /** Only the first {@code fromTables} may move. The others are subqueries. */
    JoinOrder(List<Joined> tables, int fromTables, List<Node> where, List<KeyPair> implied) {
        this.tables = tables;
        for (Node condition : where) {
            BitSet used = condition.tables();
            if (used.cardinality() > 1) {
                boolean isKey = used.stream().anyMatch(table -> Equality.of(condition, table) != null);
                links.add(new Link(used, isKey ? BY_KEY : BY_CONDITION));
            }
        }
        for (KeyPair key : implied) {
            links.add(new Link(Comparison.EQUAL.of(key.left(), key.right()).tables(), BY_KEY));
        }
        while (order.size() < tables.size()) {
            int next = order.size() < fromTables ? choose(fromTables) : order.size();
            order.add(next);
            placed.set(next);
        }
    }

    /** No RIGHT or FULL JOIN follows a comma, so the tables that can be passed over commute with those that pass them. */
    private int choose(int fromTables) {
        int best = -1;
        int bestStrength = -1;
        for (int table = placed.nextClearBit(0); table < fromTables; table = placed.nextClearBit(table + 1)) {
            Joined joined = tables.get(table);
            if (!joined.afterComma()) {
                if (isReady(new Node.Logic(Junction.AND, joined.on()).tables(), table)) {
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

    /** Gives each table its place in the join for its written number. */
    Expression renumber(Expression value) {
        return value.mapLeaves(leaf -> leaf.operation() instanceof TableColumn column
                ? Expression.of(column.withTable(order.indexOf(column.table())), leaf.type())
                : leaf);
    }
}

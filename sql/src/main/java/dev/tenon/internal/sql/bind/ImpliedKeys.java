package dev.tenon.internal.sql.bind;

import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.sql.syntax.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds keys that follow from those in WHERE. With {@code FROM a, b, c WHERE a.k = c.k AND b.k = c.k}, the one between
 * {@code a} and {@code b} lets the tables be joined in the order in which they are written.
 *
 * <p>It goes by the encoded sides, since equality is not transitive across rules: the texts {@code 042} and {@code 42}
 * both equal a typed 42.
 */
final class ImpliedKeys {
    private ImpliedKeys() {}

    /** Only for tables after commas that have no equality of their own with an earlier one. */
    static List<KeyPair> of(List<Node> where, List<Joined> tables, Comparisons comparisons) {
        List<Equality> equalities = new ArrayList<>();
        BitSet unlinked = new BitSet();
        for (int table = 0; table < tables.size(); table++) {
            unlinked.set(table, tables.get(table).afterComma());
        }
        for (Node condition : where) {
            int last = condition.tables().length() - 1;
            Equality equality = last < 0 ? null : Equality.of(condition, last);
            if (equality != null) {
                equalities.add(equality);
                unlinked.clear(last);
            }
        }
        if (unlinked.isEmpty()) {
            return List.of();
        }
        List<KeyPair> keys = new ArrayList<>();
        Map<Expression, Set<Expression>> groups = new HashMap<>();
        for (Equality equality : equalities) {
            KeyPair key = equality.bind(comparisons);
            keys.add(key);
            Set<Expression> united = groupOf(key.left(), groups);
            united.addAll(groupOf(key.right(), groups));
            united.forEach(member -> groups.put(member, united));
        }
        List<KeyPair> implied = new ArrayList<>();
        for (KeyPair key : keys) {
            BitSet own = key.left().tables();
            if (own.cardinality() == 1 && own.intersects(unlinked)) {
                groupOf(key.left(), groups).stream()
                        .filter(other -> other.tables().length() < own.length())
                        .findFirst()
                        .ifPresent(other ->
                                implied.add(new KeyPair(other, key.left(), key.match(), key.keepsBothColumns())));
            }
        }
        return implied;
    }

    private static Set<Expression> groupOf(Expression side, Map<Expression, Set<Expression>> groups) {
        return groups.computeIfAbsent(side, first -> new LinkedHashSet<>(List.of(first)));
    }
}

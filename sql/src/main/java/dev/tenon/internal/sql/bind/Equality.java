package dev.tenon.internal.sql.bind;

import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.sql.syntax.Node;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An equality that can be a key: one side reads only the table that a step joins, and the other only other tables. */
record Equality(Node earlier, Node own) {
    static @Nullable Equality of(Node condition, int table) {
        if (!(condition instanceof Node.Compare compare) || compare.comparison() != Comparison.EQUAL) {
            return null;
        }
        if (divides(compare.first().tables(), compare.second().tables(), table)) {
            return new Equality(compare.first(), compare.second());
        }
        return divides(compare.second().tables(), compare.first().tables(), table)
                ? new Equality(compare.second(), compare.first())
                : null;
    }

    static boolean divides(BitSet earlier, BitSet own, int table) {
        return own.cardinality() == 1 && own.get(table) && !earlier.isEmpty() && !earlier.get(table);
    }

    static boolean isAmong(List<Node> conditions, int table) {
        return conditions.stream().anyMatch(condition -> of(condition, table) != null);
    }

    KeyPair bind(Comparisons comparisons) {
        return comparisons.key(
                earlier.bind(comparisons, Comparisons.OrderRules.NAMED),
                own.bind(comparisons, Comparisons.OrderRules.NAMED));
    }
}

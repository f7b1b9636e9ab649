package dev.tenon.internal.sql.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.Comparisons.OrderRules;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.sql.syntax.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which conditions are keys, which are tested on a step's pairs, and which on the finished rows. The planner
 * moves those of the last that need one table into its scan.
 */
final class Placement {
    private final List<Joined> tables;
    private final List<KeyPair> implied;
    private final JoinOrder order;
    private final Comparisons comparisons;

    /** By a table's written number, its ON and the conditions of WHERE that join it. */
    private final List<List<Node>> stepConditions = new ArrayList<>();

    private final List<Node> last = new ArrayList<>();

    Placement(List<Joined> tables, List<Node> where, List<KeyPair> implied, JoinOrder order, Comparisons comparisons) {
        this.tables = tables;
        this.implied = implied;
        this.order = order;
        this.comparisons = comparisons;
        for (Joined table : tables) {
            stepConditions.add(new ArrayList<>(table.on()));
        }
        for (Node condition : where) {
            BitSet used = condition.tables();
            int table = order.lastOf(used);
            (used.cardinality() > 1 && takesFromWhere(table) ? stepConditions.get(table) : last).add(condition);
        }
    }

    /**
     * WHERE sees the nulls that outer joins supply, so it moves ahead of none of those. It joins a step's condition, and
     * so decides what is matched, only where the step would otherwise try every pair.
     */
    private boolean takesFromWhere(int table) {
        for (Joined later : tables.subList(table, tables.size())) {
            if (later.kind() == JoinKind.RIGHT || later.kind() == JoinKind.FULL) {
                return false;
            }
        }
        Joined joined = tables.get(table);
        return joined.kind() == JoinKind.CROSS
                || (joined.kind() == JoinKind.INNER && !joined.isAsOf() && !Equality.isAmong(joined.on(), table));
    }

    List<BoundJoin.Table> tables(Catalog catalog) {
        List<BoundJoin.Table> bound = new ArrayList<>();
        for (int number : order.tables()) {
            BoundJoin.Table table = catalog.table(number);
            Expression filter = bind(tables.get(number).own(), OrderRules.NAMED);
            bound.add(new BoundJoin.Table(table.name(), table.options(), table.source(), filter));
        }
        return bound;
    }

    List<BoundJoin.Step> steps() {
        List<BoundJoin.Step> steps = new ArrayList<>();
        for (int table : order.tables().subList(1, tables.size())) {
            steps.add(step(table));
        }
        return steps;
    }

    private BoundJoin.Step step(int table) {
        List<KeyPair> keys = new ArrayList<>();
        List<Node> rest = new ArrayList<>();
        for (Node condition : stepConditions.get(table)) {
            Equality equality = Equality.of(condition, table);
            if (equality == null) {
                rest.add(condition);
            } else {
                keys.add(equality.bind(comparisons));
            }
        }
        for (KeyPair key : implied) {
            // One whose other side has had to wait is left out. The equalities that imply it are still tested.
            BitSet used = Comparison.EQUAL.of(key.left(), key.right()).tables();
            if (key.right().tables().get(table) && order.lastOf(used) == table) {
                keys.add(key);
            }
        }
        keys.replaceAll(key -> new KeyPair(
                order.renumber(key.left()), order.renumber(key.right()), key.match(), key.keepsBothColumns()));
        JoinKind kind = tables.get(table).kind();
        OrderRules rules = keys.isEmpty() ? OrderRules.NAMED_OR_BARE : OrderRules.NAMED;
        if (tables.get(table).isAsOf()) {
            BoundJoin.Round round = new BoundJoin.Round("", List.of(), inequality(rest, table, rules));
            return new BoundJoin.Step(kind, keys, null, new BoundJoin.Matching(List.of(round), /* oneToOne= */ false));
        }
        return new BoundJoin.Step(
                kind == JoinKind.CROSS && !(keys.isEmpty() && rest.isEmpty()) ? JoinKind.INNER : kind,
                keys,
                bind(rest, rules),
                null);
    }

    private LooseKey inequality(List<Node> conditions, int table, OrderRules rules) {
        if (conditions.size() == 1
                && conditions.get(0) instanceof Node.Compare compare
                && compare.comparison().admits(1) != compare.comparison().admits(-1)) {
            Expression bound = order.renumber(compare.bind(comparisons, rules));
            if (Equality.divides(compare.first().tables(), compare.second().tables(), table)) {
                return new LooseKey(new Neighbour(compare.comparison(), null), bound.operand(0), bound.operand(1));
            }
            if (Equality.divides(compare.second().tables(), compare.first().tables(), table)) {
                return new LooseKey(
                        new Neighbour(compare.comparison().mirrored(), null), bound.operand(1), bound.operand(0));
            }
        }
        throw new UsageException(
                "ASOF JOIN takes equalities between its two sides, and one of >=, >, <= and <. Put any other condition in WHERE");
    }

    @Nullable
    Expression lastFilter() {
        return bind(last, OrderRules.NAMED);
    }

    private @Nullable Expression bind(List<Node> conditions, OrderRules rules) {
        return conditions.isEmpty()
                ? null
                : order.renumber(new Node.Logic(Junction.AND, conditions).bind(comparisons, rules));
    }
}

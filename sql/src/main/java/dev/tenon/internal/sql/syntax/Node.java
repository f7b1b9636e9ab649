package dev.tenon.internal.sql.syntax;

import dev.tenon.UsageException;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.Comparisons.OrderRules;
import dev.tenon.internal.planning.bind.ExpressionParser.Mention;
import dev.tenon.internal.planning.bind.ExpressionParser.Scope;
import dev.tenon.internal.sql.grammar.SqlParser;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * An expression on its way to being bound. Its names are resolved first and its comparisons bound later, because the
 * tables that a condition uses decide its place in the join, and its place decides how it compares.
 */
public sealed interface Node {
    default List<Node> operands() {
        return List.of();
    }

    /** The same tree with a {@link Known} value for each name. */
    Node resolve(Scope scope);

    /** Only once it is resolved. */
    default Expression bind(Comparisons comparisons, OrderRules rules) {
        throw new IllegalStateException("not resolved");
    }

    default Expression bindCondition(Comparisons comparisons, OrderRules rules) {
        return Functions.asCondition(bind(comparisons, rules));
    }

    /** The tables that it reads, once it is resolved. */
    default BitSet tables() {
        BitSet tables = new BitSet();
        for (Node operand : operands()) {
            tables.or(operand.tables());
        }
        return tables;
    }

    /** The columns that it mentions, until it is resolved. */
    default List<Mention> mentions() {
        List<Mention> mentions = new ArrayList<>();
        for (Node operand : operands()) {
            mentions.addAll(operand.mentions());
        }
        return mentions;
    }

    /** The conditions that must all hold for this one to. */
    default List<Node> conjuncts() {
        return List.of(this);
    }

    /** NOT, moved as far down as it goes so that keys and ranges show. De Morgan's laws hold with unknowns too. */
    default Node negated() {
        return new Call(List.of(this), (values, comparisons) -> Check.NOT.of(Functions.asCondition(values.get(0))));
    }

    static List<Node> resolveAll(List<Node> nodes, Scope scope) {
        return map(nodes, node -> node.resolve(scope));
    }

    private static <T> List<T> map(List<Node> nodes, Function<Node, T> change) {
        List<T> changed = new ArrayList<>();
        for (Node node : nodes) {
            changed.add(change.apply(node));
        }
        return changed;
    }

    /** A literal, or what a name stands for. */
    record Known(Expression value) implements Node {
        @Override
        public Node resolve(Scope scope) {
            return this;
        }

        @Override
        public Expression bind(Comparisons comparisons, OrderRules rules) {
            return value;
        }

        @Override
        public BitSet tables() {
            return value.tables();
        }
    }

    /** A name, which {@code couldBeText} if it stands alone in double quotes. */
    record Name(Mention mention, boolean couldBeText) implements Node {
        @Override
        public Node resolve(Scope scope) {
            try {
                return new Known(scope.valueOf(mention));
            } catch (UsageException e) {
                Catalog catalog = scope.catalog();
                boolean isNoColumn = catalog.find(mention.names().get(0), 0, catalog.tableCount())
                        .isEmpty();
                throw couldBeText && isNoColumn
                        ? new UsageException(e.getMessage() + " Text goes in single quotes.")
                        : e;
            }
        }

        @Override
        public List<Mention> mentions() {
            return List.of(mention);
        }
    }

    /** Where a table's row came from: its file's name or its line's number. */
    record Origin(String table, BiFunction<Integer, String, Expression> column) implements Node {
        @Override
        public Node resolve(Scope scope) {
            int number = scope.tableOf(table);
            return new Known(column.apply(number, scope.catalog().table(number).name()));
        }
    }

    /** Any operation that means the same wherever it stands. */
    record Call(List<Node> operands, BiFunction<List<Expression>, Comparisons, Expression> builder) implements Node {
        @Override
        public Node resolve(Scope scope) {
            return new Call(resolveAll(operands, scope), builder);
        }

        @Override
        public Expression bind(Comparisons comparisons, OrderRules rules) {
            return builder.apply(map(operands, operand -> operand.bind(comparisons, rules)), comparisons);
        }
    }

    record Compare(Node first, Comparison comparison, Node second) implements Node {
        @Override
        public List<Node> operands() {
            return List.of(first, second);
        }

        @Override
        public Node resolve(Scope scope) {
            return new Compare(first.resolve(scope), comparison, second.resolve(scope));
        }

        @Override
        public Expression bind(Comparisons comparisons, OrderRules rules) {
            return comparisons.compare(
                    first.bind(comparisons, rules), comparison, second.bind(comparisons, rules), rules);
        }

        @Override
        public Node negated() {
            Comparison opposite = switch (comparison) {
                case LESS -> Comparison.AT_LEAST;
                case EQUAL -> Comparison.UNEQUAL;
                case AT_MOST -> Comparison.GREATER;
                case GREATER -> Comparison.AT_MOST;
                case UNEQUAL -> Comparison.EQUAL;
                case AT_LEAST -> Comparison.LESS;
            };
            return new Compare(first, opposite, second);
        }
    }

    record Logic(Junction junction, List<Node> operands) implements Node {
        static Node of(Junction junction, List<Node> operands) {
            return operands.size() == 1 ? operands.get(0) : new Logic(junction, operands);
        }

        @Override
        public Node resolve(Scope scope) {
            return new Logic(junction, resolveAll(operands, scope));
        }

        @Override
        public Expression bind(Comparisons comparisons, OrderRules rules) {
            return junction.of(map(operands, operand -> operand.bindCondition(comparisons, rules)));
        }

        @Override
        public List<Node> conjuncts() {
            if (junction == Junction.OR) {
                return List.of(this);
            }
            List<Node> conjuncts = new ArrayList<>();
            for (Node operand : operands) {
                conjuncts.addAll(operand.conjuncts());
            }
            return conjuncts;
        }

        @Override
        public Node negated() {
            return new Logic(junction == Junction.AND ? Junction.OR : Junction.AND, map(operands, Node::negated));
        }
    }

    /** It is taken out of WHERE to become a join, so no other clause meets one. */
    record Exists(SqlParser.ExistsContext syntax, boolean isNegated) implements Node {
        @Override
        public Node resolve(Scope scope) {
            throw new IllegalStateException("EXISTS is a join");
        }

        @Override
        public Node negated() {
            return new Exists(syntax, !isNegated);
        }
    }
}

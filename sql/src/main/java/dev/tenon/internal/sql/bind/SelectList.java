package dev.tenon.internal.sql.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.Comparisons.OrderRules;
import dev.tenon.internal.planning.bind.ExpressionParser;
import dev.tenon.internal.planning.bind.ExpressionParser.Mention;
import dev.tenon.internal.planning.bind.OutputNames;
import dev.tenon.internal.planning.bind.SortTerm;
import dev.tenon.internal.sql.syntax.Node;
import dev.tenon.internal.sql.syntax.Query;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The columns of the output, and the order of its rows, which may refer to them. */
final class SelectList {
    private final QueryScope scope;
    private final Comparisons comparisons;
    private final OutputNames names;
    private final List<BoundJoin.OutputColumn> columns = new ArrayList<>();
    private final Map<String, Expression> aliased = new LinkedHashMap<>();

    /** Those, and the columns that are selected as they are. In ORDER BY, one stands for itself though another table has its name. */
    private final Map<String, Expression> named = new LinkedHashMap<>();

    SelectList(List<Query.Item> items, QueryScope scope, Comparisons comparisons) {
        this.scope = scope;
        this.comparisons = comparisons;
        this.names = new OutputNames(scope.catalog());
        for (Query.Item item : items) {
            if (item instanceof Query.Single single && single.alias() != null) {
                names.reserve(single.alias());
            }
        }
        for (Query.Item item : items) {
            if (item instanceof Query.Single single) {
                add(single);
            } else {
                add((Query.Star) item);
            }
        }
    }

    private void add(Query.Single item) {
        Expression value = item.value().resolve(scope).bind(comparisons, OrderRules.NAMED);
        String alias = item.alias();
        if (alias != null) {
            aliased.put(alias, value);
            named.put(alias, value);
            columns.add(new BoundJoin.OutputColumn(alias, value));
        } else if (item.value() instanceof Node.Name && isColumn(value)) {
            addColumn(value);
        } else {
            columns.add(new BoundJoin.OutputColumn(nameOf(item, value), value));
        }
    }

    private static boolean isColumn(Expression value) {
        return value.operation() == Coalesce.FIRST_PRESENT
                || (value.operation() instanceof TableColumn column && column.column() >= 0);
    }

    /** A member is named for itself, as is a literal; COALESCE for its first column; and the rest as it is written. */
    private String nameOf(Query.Single item, Expression value) {
        String name = item.text();
        if (item.value() instanceof Node.Name member) {
            name = member.mention().names().get(member.mention().names().size() - 1);
        } else if (item.value() instanceof Node.Known && value.operation() instanceof Literal literal) {
            Value constant = literal.toValue();
            name = constant.isNull() ? "null" : constant.text();
        } else if (name.toLowerCase(Locale.ROOT).startsWith("coalesce")
                && value.operation() == Coalesce.FIRST_NOT_NULL
                && isColumn(value.operand(0))) {
            return names.of(QueryScope.firstColumnOf(value));
        }
        return names.distinct(name.isEmpty() ? item.text() : name);
    }

    private void add(Query.Star star) {
        List<Expression> all = scope.star(star.table());
        List<Expression> kept = new ArrayList<>(all);
        for (Mention mention : star.excluded()) {
            kept.removeAll(excluded(mention, all));
        }
        kept.forEach(this::addColumn);
    }

    /** A name with no table before it takes out every column that has it. */
    private List<Expression> excluded(Mention mention, List<Expression> all) {
        String name = String.join(".", mention.names());
        List<ColumnId> ids = all.stream().map(QueryScope::firstColumnOf).toList();
        List<Integer> found =
                Names.find(name, ids.stream().map(scope.catalog()::nameOf).toList());
        if (!found.isEmpty()) {
            return found.stream().map(all::get).toList();
        }
        Expression value = scope.valueOf(mention);
        int index = isColumn(value) ? ids.indexOf(QueryScope.firstColumnOf(value)) : -1;
        if (index < 0) {
            throw new UsageException("EXCLUDE has " + Words.quoted(name) + ", which is not among the columns of its *");
        }
        return List.of(all.get(index));
    }

    private void addColumn(Expression value) {
        String name = names.of(QueryScope.firstColumnOf(value));
        named.put(name, value);
        columns.add(new BoundJoin.OutputColumn(name, value));
    }

    boolean givesNames() {
        return !aliased.isEmpty();
    }

    List<BoundJoin.OutputColumn> columns(JoinOrder order) {
        if (columns.isEmpty()) {
            throw new UsageException("the query selects no column");
        }
        return columns.stream()
                .map(column -> new BoundJoin.OutputColumn(column.name(), order.renumber(column.value())))
                .toList();
    }

    List<SortTerm> sortTerms(List<Query.Sort> sorts, JoinOrder order) {
        List<SortTerm> terms = new ArrayList<>();
        for (Query.Sort sort : sorts) {
            SortTerm term = comparisons.sortTerm(sortValue(sort.value()), sort.descending());
            Expression key = order.renumber(term.key());
            if (sort.nullsFirst()) {
                terms.add(new SortTerm(Check.IS_NOT_NULL.of(key), /* descending= */ false));
            }
            terms.add(new SortTerm(key, term.descending()));
        }
        return terms;
    }

    /** A number or a name alone is first of all a column of the output. */
    private Expression sortValue(Node term) {
        if (term instanceof Node.Known literal) {
            String digits = literal.value().describe();
            int number = digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : 0;
            if (number < 1 || number > columns.size()) {
                throw new UsageException("ORDER BY " + Words.printable(digits)
                        + " is not a column of the output, which has " + Words.count(columns.size(), "column")
                        + ". Give a position from 1, or a name without single quotes");
            }
            return columns.get(number - 1).value();
        }
        for (Map<String, Expression> output : List.of(named, aliased)) {
            Expression value = term instanceof Node.Name name ? find(name.mention(), output) : null;
            if (value != null) {
                return value;
            }
        }
        return term.resolve(new ScopeWithAliases()).bind(comparisons, OrderRules.NAMED);
    }

    private static @Nullable Expression find(Mention mention, Map<String, Expression> output) {
        List<String> keys = List.copyOf(output.keySet());
        List<Integer> found = Names.find(mention.names().get(0), keys);
        return mention.names().size() == 1 && found.size() == 1 ? output.get(keys.get(found.get(0))) : null;
    }

    /** Inside an expression of ORDER BY, a table's column wins over an alias. */
    private final class ScopeWithAliases implements ExpressionParser.Scope {
        @Override
        public Expression valueOf(Mention mention) {
            Expression value = scope.hasColumn(mention.names().get(0)) ? null : find(mention, aliased);
            return value == null ? scope.valueOf(mention) : value;
        }

        @Override
        public int tableOf(String name) {
            return scope.tableOf(name);
        }

        @Override
        public Catalog catalog() {
            return scope.catalog();
        }
    }
}

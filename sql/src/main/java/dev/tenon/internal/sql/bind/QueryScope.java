package dev.tenon.internal.sql.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.ExpressionParser;
import dev.tenon.internal.planning.bind.ExpressionParser.Mention;
import dev.tenon.internal.planning.bind.MergedKeys;
import dev.tenon.internal.sql.syntax.Node;
import dev.tenon.internal.sql.syntax.Query;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables and columns that a name can mean, as the query's joins add them. */
final class QueryScope implements ExpressionParser.Scope {
    private final Catalog catalog;
    private final MergedKeys merged;
    private final List<Integer> tables = new ArrayList<>();
    private final List<String> aliases = new ArrayList<>();

    /** Of a subquery's scope, that of the query round it, whose names its own hide. */
    private final @Nullable QueryScope outer;

    /** The columns that {@code *} gives. */
    private final List<ColumnId> shown = new ArrayList<>();

    private int joinedTables;

    /** USING looks no further back than the last comma: these are the places in the lists where that is. */
    private int tablesAtComma;

    private int shownAtComma;

    QueryScope(Catalog catalog) {
        this(catalog, null);
    }

    private QueryScope(Catalog catalog, @Nullable QueryScope outer) {
        this.catalog = catalog;
        this.merged = new MergedKeys();
        this.outer = outer;
    }

    /** The scope of a subquery. */
    QueryScope inside(int table, String alias) {
        QueryScope inner = new QueryScope(catalog, this);
        inner.tables.add(table);
        inner.aliases.add(alias);
        return inner;
    }

    /** Adds the next table, and returns the conditions of its ON or USING, resolved. */
    List<Node> join(Query.From from) {
        int table = joinedTables++;
        if (from.afterComma()) {
            tablesAtComma = tables.size();
            shownAtComma = shown.size();
        }
        List<Node> conditions = new ArrayList<>();
        List<ColumnId> own = catalog.columnsOf(table);
        List<ColumnId> keys = new ArrayList<>();
        for (String name : from.using()) {
            Expression earlier = require(name, tables.subList(tablesAtComma, tables.size()));
            ColumnId right = catalog.require(name, table);
            if (!own.remove(right)) {
                throw new UsageException("USING has " + Words.quoted(name) + " twice");
            }
            // ASOF takes the last of USING's columns as its inequality.
            boolean isLoose = from.isAsOf() && keys.size() == from.using().size() - 1;
            conditions.add(new Node.Compare(
                    new Node.Known(earlier),
                    isLoose ? Comparison.AT_LEAST : Comparison.EQUAL,
                    new Node.Known(catalog.valueOf(right))));
            merged.merge(firstColumnOf(earlier), right, from.kind(), /* absorbs= */ true);
            keys.add(firstColumnOf(earlier));
        }
        tables.add(table);
        aliases.add(catalog.table(table).name());
        conditions.addAll(Node.resolveAll(from.on(), this));
        if (from.kind() == JoinKind.SEMI || from.kind() == JoinKind.ANTI) {
            tables.remove(tables.size() - 1);
            aliases.remove(aliases.size() - 1);
        } else {
            shown.removeAll(keys);
            shown.addAll(shownAtComma, keys);
            shown.addAll(own);
        }
        return conditions;
    }

    static ColumnId firstColumnOf(Expression value) {
        TableColumn first = value.columns().get(0);
        return new ColumnId(first.table(), first.column());
    }

    /** The columns of {@code *}, or of a table's. */
    List<Expression> star(@Nullable String alias) {
        List<Expression> values = new ArrayList<>();
        for (ColumnId column : alias == null ? shown : catalog.columnsOf(tableOf(alias))) {
            values.add(alias == null ? merged.valueOf(column, catalog) : catalog.valueOf(column));
        }
        return values;
    }

    /** A table's name wins, then the column with the longest name. The names after a column's are its members'. */
    @Override
    public Expression valueOf(Mention mention) {
        List<String> names = mention.names();
        boolean isQualified = names.size() > 1 && findTable(names.get(0)) >= 0;
        int table = isQualified ? findTable(names.get(0)) : -1;
        if (isQualified && mention.position() > 0) {
            ColumnRef ref = new ColumnRef(names.get(1), table, names.get(1), mention.position(), /* isStar= */ false);
            return catalog.valueOf(catalog.require(ref, table));
        }
        int start = isQualified ? 1 : 0;
        for (int end = names.size(); end > start; end--) {
            String name = String.join(".", names.subList(start, end));
            if (isQualified ? !catalog.find(name, table, table + 1).isEmpty() : hasColumn(name)) {
                Expression value = isQualified ? catalog.valueOf(catalog.require(name, table)) : columnCalled(name);
                for (String member : names.subList(end, names.size())) {
                    value = Functions.member(value, member);
                }
                return value;
            }
        }
        if (isQualified) {
            throw catalog.missing(names.get(1), table, table + 1);
        }
        throw names.size() > 1 ? noTable(names.get(0)) : missing(names.get(0), tables);
    }

    boolean hasColumn(String name) {
        return !candidates(name, tables).isEmpty() || (outer != null && outer.hasColumn(name));
    }

    private Expression columnCalled(String name) {
        return outer != null && candidates(name, tables).isEmpty() ? outer.columnCalled(name) : require(name, tables);
    }

    private Expression require(String name, List<Integer> among) {
        List<ColumnId> found = candidates(name, among);
        if (found.isEmpty()) {
            throw missing(name, among);
        }
        if (!merged.areOne(found)) {
            throw catalog.ambiguous(name, found);
        }
        return merged.valueOf(found.get(0), catalog);
    }

    private List<ColumnId> candidates(String name, List<Integer> among) {
        List<ColumnId> loose = new ArrayList<>();
        List<ColumnId> exact = new ArrayList<>();
        for (int table : among) {
            for (ColumnId column : catalog.find(name, table, table + 1)) {
                (catalog.nameOf(column).equals(name) ? exact : loose).add(column);
            }
        }
        return exact.isEmpty() ? loose : exact;
    }

    private UsageException missing(String name, List<Integer> among) {
        List<ColumnId> elsewhere = catalog.find(name, 0, catalog.tableCount());
        if (elsewhere.isEmpty()) {
            return catalog.missing(name, outer == null ? among.get(0) : 0, among.get(among.size() - 1) + 1);
        }
        return new UsageException("the column " + Words.quoted(name) + " is in "
                + Words.printable(catalog.table(elsewhere.get(0).table()).name())
                + " and not in the tables that the query can use at that point");
    }

    @Override
    public int tableOf(String alias) {
        int table = findTable(alias);
        if (table < 0) {
            throw noTable(alias);
        }
        return table;
    }

    private int findTable(String alias) {
        List<Integer> found = Names.find(alias, aliases);
        boolean isOuter = outer != null && outer.aliases.contains(alias) && !aliases.contains(alias);
        if (found.size() == 1 && !isOuter) {
            return tables.get(found.get(0));
        }
        return outer == null ? -1 : outer.findTable(alias);
    }

    private UsageException noTable(String alias) {
        List<String> known = new ArrayList<>(outer == null ? List.of() : outer.aliases);
        known.addAll(aliases);
        return new UsageException("at that point of the query no table is called " + Words.quoted(alias) + "."
                + Suggestions.didYouMean(alias, known) + " The tables there are " + Words.list(known));
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }
}

package dev.tenon.internal.sql.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.MergedKeys;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.sql.condition.Operator;
import dev.tenon.internal.sql.syntax.ColumnName;
import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import dev.tenon.internal.sql.syntax.Predicate.Junction;
import dev.tenon.internal.sql.syntax.Query;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables and columns that a name can mean, as the query's joins add them. */
final class Scope {
    private final Catalog catalog;
    private final Meanings meanings;
    private final MergedKeys merged = new MergedKeys();
    private final List<Integer> tables = new ArrayList<>();
    /** The columns that {@code *} gives. */
    private final List<ColumnId> shown = new ArrayList<>();

    private int joinedTables;
    /** USING looks no further back than the last comma: these are the places in the two lists where that is. */
    private int tablesAtComma;

    private int shownAtComma;
    private @Nullable Inner inner;

    /** The table of a subquery, whose names come before any others. */
    private record Inner(int table, String alias) {}

    Scope(Catalog catalog, Meanings meanings) {
        this.catalog = catalog;
        this.meanings = meanings;
    }

    /** Adds the next table, and returns the conditions of its ON or USING. */
    List<Predicate> join(Query.From from) {
        int table = joinedTables++;
        if (from.afterComma()) {
            tablesAtComma = tables.size();
            shownAtComma = shown.size();
        }
        List<Predicate> conditions = new ArrayList<>(from.on());
        List<ColumnId> own = catalog.columnsOf(table);
        List<ColumnId> keys = new ArrayList<>();
        for (String name : from.using()) {
            ColumnId left = merged.termOf(find(ColumnName.of(null, name), tables.subList(tablesAtComma, tables.size())))
                    .first();
            ColumnId right = catalog.require(name, table);
            if (!own.remove(right)) {
                throw new UsageException("USING has " + Words.quoted(name) + " twice");
            }
            conditions.add(meanings.defineRule(
                    new Comparison(operandOf(merged.termOf(left)), Operator.EQUAL, operandOf(Term.of(right)))));
            merged.merge(left, right, from.kind(), true);
            keys.add(left);
        }
        tables.add(table);
        resolve(from.on());
        if (Step.writesPairs(from.kind())) {
            shown.removeAll(keys);
            shown.addAll(shownAtComma, keys);
            shown.addAll(own);
        } else {
            tables.remove(tables.size() - 1);
        }
        return conditions;
    }

    private Operand operandOf(Term term) {
        ColumnId first = term.first();
        ColumnName name = ColumnName.of(catalog.table(first.table()).name(), catalog.nameOf(first));
        meanings.define(name, term);
        return Operand.of(name);
    }

    void resolve(List<Predicate> conditions) {
        for (Predicate test : Junction.allOf(conditions).tests()) {
            for (Operand operand : test.operands()) {
                resolve(operand);
            }
            if (test instanceof Comparison comparison && comparison.followsKeyRules()) {
                meanings.defineRule(comparison);
            }
        }
    }

    List<Term> resolve(Operand operand) {
        List<Term> terms = new ArrayList<>();
        for (ColumnName column : operand.columns()) {
            Term term = termOf(column);
            meanings.define(column, term);
            terms.add(term);
        }
        return terms;
    }

    /** What EXISTS selects makes no difference, but a name that means nothing is still an error. */
    void resolveSubquery(Query query, int table) {
        inner = new Inner(table, query.tables().get(0).alias());
        resolve(query.where());
        for (Query.Item item : query.items()) {
            if (item instanceof Query.Single single) {
                resolve(single.value());
            } else {
                termsOf((Query.Star) item);
            }
        }
        inner = null;
    }

    List<Term> termsOf(Query.Star star) {
        String alias = star.table();
        List<Term> terms = new ArrayList<>();
        for (ColumnId column : alias == null ? shown : catalog.columnsOf(tableOf(alias))) {
            terms.add(alias == null ? merged.termOf(column) : Term.of(column));
        }
        return terms;
    }

    private Term termOf(ColumnName column) {
        String alias = column.table();
        if (alias != null) {
            ColumnRef ref = new ColumnRef(column.name(), tableOf(alias), column.name(), column.position(), false);
            return Term.of(catalog.require(ref, ref.table()));
        }
        if (inner != null && !columnsCalled(column.name(), inner.table()).isEmpty()) {
            return Term.of(catalog.require(column.name(), inner.table()));
        }
        return merged.termOf(find(column, tables));
    }

    private int tableOf(String alias) {
        List<String> aliases = new ArrayList<>();
        for (int table : tables) {
            aliases.add(catalog.table(table).name());
        }
        if (inner != null) {
            aliases.add(inner.alias());
        }
        List<Integer> found = Names.find(alias, aliases);
        if (inner != null && found.contains(tables.size())) {
            return inner.table();
        }
        if (found.size() != 1) {
            throw new UsageException("at that point of the query no table is called " + Words.quoted(alias) + "."
                    + Suggestions.didYouMean(alias, aliases) + " The tables there are " + Words.list(aliases));
        }
        return tables.get(found.get(0));
    }

    private List<ColumnId> columnsCalled(String name, int table) {
        return catalog.find(name, table, table + 1);
    }

    private ColumnId find(ColumnName mention, List<Integer> among) {
        String name = mention.name();
        List<ColumnId> loose = new ArrayList<>();
        List<ColumnId> exact = new ArrayList<>();
        for (int table : among) {
            for (ColumnId column : columnsCalled(name, table)) {
                (catalog.nameOf(column).equals(name) ? exact : loose).add(column);
            }
        }
        List<ColumnId> found = exact.isEmpty() ? loose : exact;
        if (found.isEmpty()) {
            throw missing(mention, among);
        }
        if (!merged.areOne(found)) {
            throw catalog.ambiguous(name, found);
        }
        return found.get(0);
    }

    private UsageException missing(ColumnName mention, List<Integer> among) {
        String name = mention.name();
        List<ColumnId> elsewhere = catalog.find(name, 0, catalog.tableCount());
        if (!elsewhere.isEmpty()) {
            return new UsageException("the column " + Words.quoted(name) + " is in "
                    + Words.printable(catalog.table(elsewhere.get(0).table()).name())
                    + " and not in the tables that the query can use at that point");
        }
        int last = inner != null ? inner.table() : among.get(among.size() - 1);
        UsageException error = catalog.missing(name, among.get(0), last + 1);
        return mention.isQuoted() ? new UsageException(error.getMessage() + " Text goes in single quotes.") : error;
    }
}

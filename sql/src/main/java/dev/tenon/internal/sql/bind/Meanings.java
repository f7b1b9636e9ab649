package dev.tenon.internal.sql.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.Match;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.MatchRules;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.sql.syntax.ColumnName;
import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each mention of a column stands for, and the rule of each equality. Tables are numbered as they are written. */
final class Meanings {
    private final Catalog catalog;
    private final MatchRules rules;
    private final IdentityHashMap<ColumnName, Term> terms = new IdentityHashMap<>();
    private final IdentityHashMap<Comparison, Match> matches = new IdentityHashMap<>();

    Meanings(Catalog catalog, MatchRules rules) {
        this.catalog = catalog;
        this.rules = rules;
    }

    void define(ColumnName column, Term term) {
        terms.put(column, term);
    }

    /** Gives an equality the rule that {@code --match} has for its columns. */
    Comparison defineRule(Comparison equality) {
        List<ColumnId> columns = columnsOf(equality.operands());
        return defineRule(equality, rules.of(new Term(columns), columns.get(0)));
    }

    Comparison defineRule(Comparison equality, Match match) {
        matches.put(equality, match);
        return equality;
    }

    Term termOf(ColumnName column) {
        return requireNonNull(terms.get(column));
    }

    Match ruleOf(Comparison equality) {
        return requireNonNull(matches.get(equality));
    }

    @Nullable
    Character decimalMarkOf(ColumnName column) {
        return catalog.table(termOf(column).first().table()).options().decimalMark;
    }

    List<ColumnId> columnsOf(List<Operand> operands) {
        List<ColumnId> columns = new ArrayList<>();
        for (Operand operand : operands) {
            for (ColumnName column : operand.columns()) {
                columns.addAll(termOf(column).columns());
            }
        }
        return columns;
    }

    BitSet tablesOf(List<Operand> operands) {
        BitSet tables = new BitSet();
        for (ColumnId column : columnsOf(operands)) {
            tables.set(column.table());
        }
        return tables;
    }

    /** Whether an operand has columns, and only of this table. */
    boolean isOf(Operand operand, int table) {
        BitSet tables = tablesOf(List.of(operand));
        return tables.cardinality() == 1 && tables.get(table);
    }

    /** Equal for two operands that always have the same value, however they are spelled. */
    List<Object> identityOf(Operand operand) {
        List<Object> identity = new ArrayList<>(
                List.of(operand.fallback().kind(), operand.fallback().text()));
        for (ColumnName column : operand.columns()) {
            identity.add(termOf(column).columns());
        }
        return identity;
    }
}

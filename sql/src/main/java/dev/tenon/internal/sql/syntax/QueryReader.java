package dev.tenon.internal.sql.syntax;

import dev.tenon.JoinKind;
import dev.tenon.internal.plan.Step;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.AllTableColumns;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.Limit;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of a statement from JSqlParser's tree. */
final class QueryReader {
    private final Parse parse;
    private final OperandReader operands;
    private final PredicateReader predicates;

    private QueryReader(Parse parse) {
        this.parse = parse;
        this.operands = new OperandReader(parse);
        this.predicates = new PredicateReader(parse, operands);
    }

    static Query read(Parse parse) {
        Query query = new QueryReader(parse).select(parse.statement());
        parse.refuseUnread();
        return query;
    }

    private Query select(Object statement) {
        if (!(statement instanceof PlainSelect select) || select.getFromItem() == null) {
            throw parse.startOf(statement).error("a query has the form SELECT columns FROM tables");
        }
        List<Query.Item> items = new ArrayList<>();
        for (SelectItem<?> item : select.getSelectItems()) {
            items.add(item(item));
        }
        List<Query.From> tables = tables(select);
        List<Query.Exists> subqueries = new ArrayList<>();
        List<Predicate> where = select.getWhere() == null
                ? List.of()
                : predicates.conjuncts(select.getWhere(), (inner, negated) -> subqueries.add(exists(inner, negated)));
        if (select.getLimitBy() != null) {
            throw parse.startOf(select.getLimitBy()).unsupported("a second LIMIT");
        }
        return new Query(items, tables, where, subqueries, limit(select.getLimit()));
    }

    private Query.Exists exists(Expression inner, boolean negated) {
        Query query = select(inner instanceof ParenthesedSelect brackets ? brackets.getSelect() : inner);
        if (query.tables().size() > 1 || !query.subqueries().isEmpty() || query.limitRows() == 0) {
            throw parse.startOf(inner).unsupported("a join, a subquery or LIMIT 0 inside EXISTS");
        }
        return new Query.Exists(query, negated);
    }

    private Query.Item item(SelectItem<?> item) {
        if (item.getExpression() instanceof AllColumns && item.getAlias() != null) {
            throw parse.take(item.getAlias().getName()).syntaxError();
        }
        if (item.getExpression() instanceof AllTableColumns star) {
            return new Query.Star(operands.qualifier(star.getTable()));
        }
        return item.getExpression() instanceof AllColumns
                ? new Query.Star(null)
                : new Query.Single(operands.read(item.getExpression()), alias(item.getAlias()));
    }

    /** Without AS, a string is more likely the rest of a literal such as {@code x'1F'} than a name. */
    private @Nullable String alias(@Nullable Alias alias) {
        if (alias == null) {
            return null;
        }
        Lexeme name = parse.take(alias.getName());
        if (name.type() == Lexeme.Type.STRING && !alias.isUseAs()) {
            throw name.syntaxError();
        }
        return name.text();
    }

    private List<Query.From> tables(PlainSelect select) {
        List<Query.From> tables = new ArrayList<>();
        tables.add(from(table(select.getFromItem()), JoinKind.CROSS, new Join()));
        boolean hadComma = false;
        for (Join join : select.getJoins() == null ? List.<Join>of() : select.getJoins()) {
            Table table = table(join.getFromItem());
            Lexeme keyword = parse.before(table.getName(), 1);
            JoinKind kind = kind(join, table);
            int conditions =
                    join.getOnExpressions().size() + (join.getUsingColumns().isEmpty() ? 0 : 1);
            if (conditions != (kind == JoinKind.CROSS ? 0 : 1)) {
                throw keyword.error(
                        kind == JoinKind.CROSS
                                ? "a comma or CROSS JOIN takes no ON or USING. Write JOIN"
                                : "each JOIN takes one ON or USING, straight after its table. For every pair, write CROSS JOIN");
            }
            // A comma binds more loosely than JOIN, which makes a difference to these kinds only.
            if (hadComma && Step.writesUnmatchedRight(kind)) {
                throw keyword.unsupported(kind + " JOIN after a comma", "Put the tables that it joins first");
            }
            hadComma |= join.isSimple();
            tables.add(from(table, kind, join));
        }
        return tables;
    }

    private Table table(FromItem item) {
        if (!(item instanceof Table table)) {
            throw parse.startOf(item).unsupported(item instanceof Select ? "a subquery in FROM" : "a bracket in FROM");
        }
        Lexeme name = parse.take(table.getName());
        if (table.getNameParts().size() > 1 || name.type() == Lexeme.Type.STRING) {
            throw parse.startOf(table)
                    .unsupported(
                            "a schema or a file's name in FROM",
                            "Give the file after the query, and call it by its name up to the first dot");
        }
        return table;
    }

    private JoinKind kind(Join join, Table table) {
        Lexeme word = parse.before(table.getName(), 2);
        if (!join.isSimple()
                && (word.is("SEMI") || word.is("ANTI"))
                && !parse.before(table.getName(), 3).is("AS")) {
            parse.takeBefore(table.getName(), 2);
            if (join.isRight() || join.isFull() || join.isCross() || join.isInner() || join.isOuter()) {
                throw word.unsupported("any word but LEFT before " + word.spelling() + " JOIN");
            }
            return JoinKind.valueOf(word.spelling());
        }
        if (join.isLeft() || join.isRight() || join.isFull()) {
            return join.isLeft() ? JoinKind.LEFT : join.isRight() ? JoinKind.RIGHT : JoinKind.FULL;
        }
        if (join.isOuter()) {
            throw word.error("OUTER JOIN needs LEFT, RIGHT or FULL before it");
        }
        return join.isSimple() || join.isCross() ? JoinKind.CROSS : JoinKind.INNER;
    }

    private Query.From from(Table table, JoinKind kind, Join join) {
        String name = parse.take(table.getName()).text();
        String alias = alias(table.getAlias());
        List<Predicate> on = new ArrayList<>();
        for (Expression condition : join.getOnExpressions()) {
            on.addAll(predicates.conjuncts(condition, null));
        }
        List<String> using = new ArrayList<>();
        for (Column column : join.getUsingColumns()) {
            using.add(parse.take(column.getColumnName()).text());
        }
        return new Query.From(name, alias == null ? name : alias, kind, join.isSimple(), on, using);
    }

    private long limit(@Nullable Limit limit) {
        if (limit == null) {
            return Long.MAX_VALUE;
        }
        if (limit.getOffset() != null) {
            throw parse.startOf(limit).unsupported("an OFFSET in LIMIT");
        }
        String rows = limit.getRowCount() instanceof LongValue count
                ? parse.take(count.getStringValue()).text()
                : "";
        if (!rows.matches("\\d{1,40}")) {
            throw parse.startOf(limit).error("LIMIT takes a whole number of rows");
        }
        return new BigInteger(rows).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }
}

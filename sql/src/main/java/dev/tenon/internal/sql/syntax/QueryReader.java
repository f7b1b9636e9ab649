package dev.tenon.internal.sql.syntax;

import dev.tenon.JoinKind;
import dev.tenon.internal.sql.grammar.SqlLexer;
import dev.tenon.internal.sql.grammar.SqlParser;
import dev.tenon.internal.sql.grammar.SqlParser.AliasContext;
import dev.tenon.internal.sql.grammar.SqlParser.CriterionContext;
import dev.tenon.internal.sql.grammar.SqlParser.ItemContext;
import dev.tenon.internal.sql.grammar.SqlParser.JoinContext;
import dev.tenon.internal.sql.grammar.SqlParser.QueryContext;
import dev.tenon.internal.sql.grammar.SqlParser.SortTermContext;
import dev.tenon.internal.sql.grammar.SqlParser.StarContext;
import dev.tenon.internal.sql.grammar.SqlParser.TableContext;
import dev.tenon.internal.sql.grammar.SqlParser.ValueContext;
import dev.tenon.internal.words.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of a statement from the parser's tree. */
final class QueryReader {
    private static final Map<String, JoinKind> KINDS = Map.ofEntries(
            Map.entry("JOIN", JoinKind.INNER),
            Map.entry("INNER JOIN", JoinKind.INNER),
            Map.entry("LEFT JOIN", JoinKind.LEFT),
            Map.entry("LEFT OUTER JOIN", JoinKind.LEFT),
            Map.entry("RIGHT JOIN", JoinKind.RIGHT),
            Map.entry("RIGHT OUTER JOIN", JoinKind.RIGHT),
            Map.entry("FULL JOIN", JoinKind.FULL),
            Map.entry("FULL OUTER JOIN", JoinKind.FULL),
            Map.entry("CROSS JOIN", JoinKind.CROSS),
            Map.entry("SEMI JOIN", JoinKind.SEMI),
            Map.entry("LEFT SEMI JOIN", JoinKind.SEMI),
            Map.entry("ANTI JOIN", JoinKind.ANTI),
            Map.entry("LEFT ANTI JOIN", JoinKind.ANTI));

    private final SqlText text;
    private final ConditionReader expressions;

    QueryReader(SqlText text) {
        this.text = text;
        this.expressions = new ConditionReader(text);
    }

    Query read() {
        SqlParser parser = text.parser();
        Token first = parser.getCurrentToken();
        if (first.getType() != SqlLexer.SELECT) {
            throw text.error(first, "a query starts with SELECT, and not with " + Words.quoted(first.getText()));
        }
        return query(parser.wholeQuery().query());
    }

    private Query query(QueryContext syntax) {
        List<Query.Item> items = new ArrayList<>();
        for (ItemContext item : syntax.item()) {
            items.add(item(item));
        }
        List<Query.From> tables = tables(syntax);
        List<Node> where = new ArrayList<>();
        List<Query.Subquery> subqueries = new ArrayList<>();
        if (syntax.expression() != null) {
            for (Node condition :
                    expressions.readWithSubqueries(syntax.expression()).conjuncts()) {
                if (condition instanceof Node.Exists exists) {
                    subqueries.add(subquery(exists));
                } else {
                    expressions.refuseSubqueries(condition);
                    where.add(condition);
                }
            }
        }
        List<Query.Sort> order = new ArrayList<>();
        for (SortTermContext term : syntax.sortTerm()) {
            order.add(new Query.Sort(expressions.read(term.expression()), term.DESC() != null, term.FIRST() != null));
        }
        return new Query(items, tables, where, subqueries, order, limit(syntax.value()));
    }

    private Query.Subquery subquery(Node.Exists exists) {
        Query query = query(exists.syntax().query());
        if (query.allTables().size() > 1 || !query.order().isEmpty() || query.limitRows() == 0) {
            throw text.error(
                    exists.syntax().getStart(),
                    "a join, a subquery, ORDER BY or LIMIT 0 inside EXISTS is not supported");
        }
        return new Query.Subquery(query, exists.isNegated() ? JoinKind.ANTI : JoinKind.SEMI);
    }

    private Query.Item item(ItemContext syntax) {
        StarContext star = syntax.star();
        if (star == null) {
            return new Query.Single(
                    expressions.read(syntax.expression()), alias(syntax.alias()), text.of(syntax.expression()));
        }
        return new Query.Star(
                star.qualifier() == null
                        ? null
                        : SqlText.unquote(star.qualifier().getText()),
                star.column().stream().map(ValueReader::mentionOf).toList());
    }

    private static @Nullable String alias(@Nullable AliasContext syntax) {
        return syntax == null ? null : SqlText.unquote(syntax.getStop().getText());
    }

    private List<Query.From> tables(QueryContext syntax) {
        List<Query.From> tables = new ArrayList<>();
        tables.add(from(syntax.table(), JoinKind.CROSS, null));
        boolean hadComma = false;
        for (JoinContext join : syntax.join()) {
            JoinKind kind = join.comma != null ? JoinKind.CROSS : kind(join);
            if (join.criterion().size() != (kind == JoinKind.CROSS ? 0 : 1)) {
                throw text.error(
                        join.getStart(),
                        kind == JoinKind.CROSS
                                ? "a comma or CROSS JOIN takes no ON or USING. Write JOIN"
                                : "each JOIN takes one ON or USING, straight after its table. For every pair, write CROSS JOIN");
            }
            // A comma binds more loosely than JOIN, which makes a difference to these kinds only.
            if (hadComma && (kind == JoinKind.RIGHT || kind == JoinKind.FULL)) {
                throw text.error(
                        join.getStart(),
                        kind + " JOIN after a comma is not supported. Put the tables that it joins first");
            }
            hadComma |= join.comma != null;
            tables.add(from(join.table(), kind, join));
        }
        return tables;
    }

    private JoinKind kind(JoinContext join) {
        StringJoiner words = new StringJoiner(" ");
        join.JOIN_WORD().forEach(word -> words.add(SqlText.spelling(word.getSymbol())));
        String spelled = words.add("JOIN").toString();
        JoinKind kind = KINDS.get(isAsOf(join) ? spelled.substring("ASOF ".length()) : spelled);
        if (kind == null || (kind == JoinKind.CROSS && isAsOf(join))) {
            throw text.error(
                    join.getStart(),
                    spelled
                            + (spelled.equals("OUTER JOIN")
                                    ? " needs LEFT, RIGHT or FULL before it"
                                    : " is not supported"));
        }
        return kind;
    }

    private static boolean isAsOf(JoinContext join) {
        return !join.JOIN_WORD().isEmpty()
                && SqlText.spelling(join.JOIN_WORD(0).getSymbol()).equals("ASOF");
    }

    private Query.From from(TableContext table, JoinKind kind, @Nullable JoinContext join) {
        if (table.alias() != null
                && Set.of("SEMI", "ANTI")
                        .contains(SqlText.spelling(table.alias().getStart()))) {
            Token word = table.alias().getStart();
            throw text.error(
                    word,
                    SqlText.spelling(word) + " must come just before JOIN. If it is a name, put it in double quotes");
        }
        List<Node> on = new ArrayList<>();
        List<String> using = new ArrayList<>();
        for (CriterionContext criterion : join == null ? List.<CriterionContext>of() : join.criterion()) {
            if (criterion.expression() != null) {
                on.addAll(expressions.read(criterion.expression()).conjuncts());
            }
            criterion.name().forEach(name -> using.add(SqlText.unquote(name.getText())));
        }
        String name = SqlText.unquote(table.getStart().getText());
        return new Query.From(
                name,
                table.STRING() != null,
                alias(table.alias()),
                kind,
                join != null && isAsOf(join),
                join != null && join.comma != null,
                on,
                using);
    }

    private long limit(@Nullable ValueContext rows) {
        if (rows == null) {
            return Long.MAX_VALUE;
        }
        if (!text.of(rows).matches("\\d{1,40}")) {
            throw text.error(rows.getStart(), "LIMIT takes a whole number of rows");
        }
        return new BigInteger(text.of(rows))
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    }
}

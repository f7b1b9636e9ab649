package dev.tenon.internal.sql.syntax;

import dev.tenon.JoinKind;
import dev.tenon.internal.planning.bind.ExpressionParser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SELECT statement whose names are not yet resolved.
 *
 * @param where conditions that must all hold, without those that are in {@code subqueries}
 * @param limitRows or {@link Long#MAX_VALUE}
 */
public record Query(
        List<Item> items,
        List<From> tables,
        List<Node> where,
        List<Subquery> subqueries,
        List<Sort> order,
        long limitRows) {

    public static Query parse(String text) {
        return new QueryReader(new SqlText(text, "the query")).read();
    }

    /** The tables of FROM, and then one for each subquery. */
    public List<From> allTables() {
        List<From> all = new ArrayList<>(tables);
        for (Subquery subquery : subqueries) {
            all.addAll(subquery.query().tables());
        }
        return all;
    }

    /** An entry of the select list. */
    public sealed interface Item {}

    /** The columns of one table, or of all. */
    public record Star(@Nullable String table, List<ExpressionParser.Mention> excluded) implements Item {}

    /** One value, with its text as it is written. */
    public record Single(Node value, @Nullable String alias, String text) implements Item {}

    /**
     * A table and how it joins those before it.
     *
     * @param table its name, or its path if {@code isPath}
     * @param kind CROSS for the first, and after a comma
     */
    public record From(
            String table,
            boolean isPath,
            @Nullable String alias,
            JoinKind kind,
            boolean isAsOf,
            boolean afterComma,
            List<Node> on,
            List<String> using) {}

    /** EXISTS or NOT EXISTS, as a semi or anti join with the one table of its query. */
    public record Subquery(Query query, JoinKind kind) {}

    public record Sort(Node value, boolean descending, boolean nullsFirst) {}
}

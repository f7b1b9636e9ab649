package dev.tenon.internal.sql.syntax;

import dev.tenon.JoinKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SELECT statement whose names are not yet resolved.
 *
 * @param where conditions that must all hold, without those that are in {@code subqueries}
 * @param limitRows or {@link Long#MAX_VALUE}
 */
public record Query(
        List<Item> items, List<From> tables, List<Predicate> where, List<Exists> subqueries, long limitRows) {
    public static Query parse(String text) {
        return QueryReader.read(new Parse(text));
    }

    /** An entry of the select list. */
    public sealed interface Item {}

    /** The columns of one table, or of all. */
    public record Star(@Nullable String table) implements Item {}

    public record Single(Operand value, @Nullable String alias) implements Item {}

    /**
     * A table and how it joins those before it.
     *
     * @param alias its name if it has no other
     * @param kind CROSS for the first, and after a comma
     */
    public record From(
            String table, String alias, JoinKind kind, boolean afterComma, List<Predicate> on, List<String> using) {}

    /** Its query has one table. */
    public record Exists(Query query, boolean negated) {}
}

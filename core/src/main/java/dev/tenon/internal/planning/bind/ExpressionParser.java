package dev.tenon.internal.planning.bind;

import dev.tenon.internal.plan.expression.Expression;
import java.util.List;
import java.util.ServiceLoader;

/** Reads the expressions in the options of a join. It is found by {@link ServiceLoader}, and only if there is one. */
public interface ExpressionParser {
    /**
     * Parses one expression or condition.
     *
     * @param option names it in errors, as in {@code --where}
     * @throws UsageException if the text is not one
     */
    Parsed parse(String text, String option);

    /** An expression whose names are not yet resolved. */
    interface Parsed {
        Expression bind(Scope scope, Comparisons comparisons);
    }

    /**
     * A name, or several with dots between: a table's, a column's, and those of members inside the column.
     *
     * @param position from 1 if a table's name is followed by a number, which is then the last of the names; else 0
     */
    record Mention(List<String> names, int position) {}

    /** What names mean at the place of an expression. */
    interface Scope {
        /** Throws a {@link UsageException} if it means nothing, or several things. */
        Expression valueOf(Mention mention);

        /** The number of a table in the {@link #catalog}. */
        int tableOf(String name);

        Catalog catalog();
    }
}

package dev.tenon.internal.sql.bind;

import dev.tenon.JoinKind;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.sql.syntax.Predicate;
import java.util.List;

/**
 * How a table joins those before it.
 *
 * @param on what a pair must pass to be a match
 * @param own what the table's rows must pass before they are joined
 */
record Joined(JoinKind kind, boolean afterComma, List<Predicate> on, List<Predicate> own) {
    /** The last table whose unmatched rows are kept, or 0. The tables before it may be absent from a row. */
    static int lastKeptRight(List<Joined> tables) {
        int last = tables.size() - 1;
        while (last > 0 && !Step.writesUnmatchedRight(tables.get(last).kind())) {
            last--;
        }
        return last;
    }
}

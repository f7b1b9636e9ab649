package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a diff or an update compares, and the names under which it counts.
 *
 * @param names of all the lined-up columns
 * @param keys the places of those that are keys
 * @param compared the columns whose changes are counted
 */
public record Ledger(
        List<String> names, BitSet keys, List<Entry> compared, List<String> onlyInOld, List<String> onlyInNew) {
    /** These count rows, and sample them: the old cells, the new cells, and for a changed row whether each differs. */
    public static final String CHANGED = "changed";

    public static final String REMOVED = "removed";
    public static final String ADDED = "added";

    /**
     * A compared column.
     *
     * @param subject what {@code --match} calls it; null if no rule could be advised for it
     * @param match the rule that reads its cells, if one was given or a limit implies one
     * @param rule how it is compared, in words; empty for exactly
     */
    public record Entry(
            int column, @Nullable String subject, @Nullable Match match, String rule) {}

    /** Counts a column's changes, and samples them: the old value and the new. */
    public static String ofColumn(int column) {
        return "column " + column;
    }
}

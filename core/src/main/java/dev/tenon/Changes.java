package dev.tenon;

import java.util.List;
import java.util.Map;

/**
 * What a {@link Diff} found, or what an {@link Update} did to its master.
 *
 * @param same rows that are as they were
 * @param changed rows with at least one changed cell
 * @param columns the number of changed cells in each column that has any, in the order of the columns
 * @param onlyInOld columns that the new table lacks, and that are not ignored
 * @param examples empty without {@link Join#profileKeys}
 */
public record Changes(
        long same,
        long changed,
        long removed,
        long added,
        Map<String, Long> columns,
        List<String> onlyInOld,
        List<String> onlyInNew,
        Examples examples) {

    /** Whether no row and no column differs. */
    public boolean isEmpty() {
        return changed + removed + added == 0 && onlyInOld.isEmpty() && onlyInNew.isEmpty();
    }

    /**
     * The first few rows of each kind, with a text for each column. A null is empty, and a long value is cut short.
     *
     * @param columns the names of all the columns
     * @param keys those of them that are keys
     */
    public record Examples(
            List<String> columns,
            List<String> keys,
            List<ChangedRow> changed,
            List<List<String>> removed,
            List<List<String>> added) {}

    /**
     * A row as it was and as it is.
     *
     * @param differing the places of the cells that changed, from 0
     */
    public record ChangedRow(List<String> before, List<String> after, List<Integer> differing) {}
}

package dev.tenon.internal.exec.sort;

import dev.tenon.internal.exec.spill.SpillRun;
import java.util.Collection;

/**
 * A run of one row or more, in the order of their keys.
 *
 * @param longestHeadBytes the most that a row's header and key take
 */
record SortedRun(SpillRun rows, int longestRowBytes, int longestHeadBytes) {
    /** The run that was made by merging these. */
    static SortedRun ofMerged(SpillRun rows, Collection<SortedRun> runs) {
        int longestHeadBytes = 0;
        for (SortedRun run : runs) {
            longestHeadBytes = Math.max(longestHeadBytes, run.longestHeadBytes);
        }
        return new SortedRun(rows, longestRowOf(runs), longestHeadBytes);
    }

    static int longestRowOf(Collection<SortedRun> runs) {
        int longest = 0;
        for (SortedRun run : runs) {
            longest = Math.max(longest, run.longestRowBytes);
        }
        return longest;
    }

    static long sizeOf(Collection<SortedRun> runs) {
        long total = 0;
        for (SortedRun run : runs) {
            total += run.rows.sizeBytes();
        }
        return total;
    }
}

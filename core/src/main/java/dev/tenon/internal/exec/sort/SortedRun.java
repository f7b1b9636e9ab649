package dev.tenon.internal.exec.sort;

import dev.tenon.internal.exec.spill.SpillRun;
import java.util.List;

/** A run of one row or more, in the order of their keys. */
record SortedRun(SpillRun rows, int longestRowBytes) {
    static long sizeOf(List<SortedRun> runs) {
        long total = 0;
        for (SortedRun run : runs) {
            total += run.rows.sizeBytes();
        }
        return total;
    }
}

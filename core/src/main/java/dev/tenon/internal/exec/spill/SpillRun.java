package dev.tenon.internal.exec.spill;

import java.util.List;

/**
 * Rows that were written one after another. Each extent starts with the number of the next, so a run of any length is
 * these few numbers.
 */
public record SpillRun(long firstExtent, long sizeBytes) {
    public static final SpillRun EMPTY = new SpillRun(0, 0);

    static final int LINK_BYTES = Long.BYTES;

    public static long sizeOf(List<SpillRun> runs) {
        long total = 0;
        for (SpillRun run : runs) {
            total += run.sizeBytes;
        }
        return total;
    }
}

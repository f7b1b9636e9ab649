package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.flow.Lane;
import org.jspecify.annotations.Nullable;

/**
 * What one worker needs for its share of a join.
 *
 * @param worker its number, which chooses its spill file
 * @param pairs takes what the writer makes of pairs and of the left rows that the kind of join keeps
 * @param unmatchedLeft takes unmatched rows as they are, if anyone wants them
 * @param tagsLines whether each line gets a row header with its left row's id, to be merged by
 */
record JoinWorker(
        int worker,
        StepTally tally,
        PairWriter writer,
        RowCap cap,
        @Nullable OriginCounter origins,
        int blockBytes,
        Lane pairs,
        @Nullable Lane unmatchedLeft,
        @Nullable Lane unmatchedRight,
        boolean tagsLines) {
    void flushOrigins() {
        if (origins != null) {
            origins.flush();
        }
    }

    /** The same worker with other lanes, in place of those that it has. */
    JoinWorker redirected(Lane newPairs, Lane newUnmatchedLeft, Lane newUnmatchedRight, boolean tags) {
        return new JoinWorker(
                worker,
                tally,
                writer,
                cap,
                origins,
                blockBytes,
                newPairs,
                unmatchedLeft == null ? null : newUnmatchedLeft,
                unmatchedRight == null ? null : newUnmatchedRight,
                tags);
    }
}

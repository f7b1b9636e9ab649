package dev.tenon.internal.exec.join;

import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.flow.Lane;
import org.jspecify.annotations.Nullable;

/**
 * What one worker needs for its share of a join.
 *
 * @param number chooses its spill file
 * @param pairs takes what the writer makes of pairs and of the left rows that the kind of join keeps
 * @param unmatchedLeft takes unmatched rows as they are, if anyone wants them
 * @param markLog if its right rows are copies, where their marks go in place of being counted
 * @param tagsLines whether each line gets a row header with its left row's id, to be merged by
 */
record JoinWorker(
        int number,
        JoinObserver observer,
        PairWriter writer,
        RowOrigins origins,
        RowCap cap,
        int blockBytes,
        Lane pairs,
        @Nullable Lane unmatchedLeft,
        @Nullable Lane unmatchedRight,
        @Nullable MarkLog markLog,
        boolean tagsLines) {

    /** For a join that only shows its pairs to a writer. */
    static JoinWorker forCheck(int number, PairWriter writer, RowOrigins origins, Lane written, int blockBytes) {
        return new JoinWorker(
                number,
                JoinObserver.NONE,
                writer,
                origins,
                new RowCap(Long.MAX_VALUE),
                blockBytes,
                written,
                null,
                null,
                null,
                /* tagsLines= */ false);
    }

    /** The same worker with other lanes, in place of those that it has. */
    JoinWorker redirected(Lane newPairs, Lane newUnmatchedLeft, Lane newUnmatchedRight, boolean tags) {
        return new JoinWorker(
                number,
                observer,
                writer,
                origins,
                cap,
                blockBytes,
                newPairs,
                unmatchedLeft == null ? null : newUnmatchedLeft,
                unmatchedRight == null ? null : newUnmatchedRight,
                markLog,
                tags);
    }

    /** The same worker for a round, whose pairs are to be merged with those of the other rounds. */
    JoinWorker forRound(Lane newPairs, @Nullable Lane leftOver, @Nullable Lane rightOver, boolean tags) {
        return new JoinWorker(
                number, observer, writer, origins, cap, blockBytes, newPairs, leftOver, rightOver, markLog, tags);
    }

    JoinWorker withPairsAlone(Lane newPairs) {
        return new JoinWorker(
                number, observer, writer, origins, cap, blockBytes, newPairs, null, null, markLog, tagsLines);
    }

    JoinWorker logging(MarkLog marks) {
        return new JoinWorker(
                number, observer, writer, origins, cap, blockBytes, pairs, unmatchedLeft, null, marks, tagsLines);
    }
}

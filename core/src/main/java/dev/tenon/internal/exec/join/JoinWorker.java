package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Lane;
import org.jspecify.annotations.Nullable;

/**
 * What one worker needs for its share of a join.
 *
 * @param pairs takes what the writer makes of pairs and of the left rows that the kind of join keeps
 * @param unmatchedLeft takes unmatched rows as they are, if anyone wants them
 * @param markLog if its right rows are copies, where their marks go in place of being counted
 * @param tagsLines whether each line gets a row header with its left row's id, to be merged by
 */
record JoinWorker(
        Tools tools,
        Lane pairs,
        @Nullable Lane unmatchedLeft,
        @Nullable Lane unmatchedRight,
        @Nullable MarkLog markLog,
        boolean tagsLines) {

    /**
     * What it keeps for all the parts of a join, wherever their rows go.
     *
     * @param number chooses its spill file
     * @param pairBlock where pairs are written. It is empty between pieces, and a new one for each part would fill the heap.
     */
    record Tools(
            int number,
            JoinObserver observer,
            PairWriter writer,
            RowOrigins origins,
            RowCap cap,
            int blockBytes,
            Block pairBlock) {}

    JoinWorker(Tools tools, Lane pairs, @Nullable Lane unmatchedLeft, @Nullable Lane unmatchedRight) {
        this(tools, pairs, unmatchedLeft, unmatchedRight, null, /* tagsLines= */ false);
    }

    /** For a join that only shows its pairs to a writer. */
    static JoinWorker forCheck(int number, PairWriter writer, RowOrigins origins, Lane written, int blockBytes) {
        RowCap noCap = new RowCap(Long.MAX_VALUE);
        Tools tools = new Tools(number, JoinObserver.NONE, writer, origins, noCap, blockBytes, new Block());
        return new JoinWorker(tools, written, null, null);
    }

    int number() {
        return tools.number;
    }

    JoinObserver observer() {
        return tools.observer;
    }

    PairWriter writer() {
        return tools.writer;
    }

    int blockBytes() {
        return tools.blockBytes;
    }

    BufferedLane newPairBuffer() {
        tools.pairBlock.clear();
        return new BufferedLane(tools.cap.guarding(pairs), tools.blockBytes, tools.pairBlock);
    }

    /** The same worker with these lanes. */
    JoinWorker with(Lane newPairs, @Nullable Lane newLeft, @Nullable Lane newRight, boolean tags) {
        return new JoinWorker(tools, newPairs, newLeft, newRight, markLog, tags);
    }

    /** The same, but only in place of the lanes that it has. */
    JoinWorker redirected(Lane newPairs, @Nullable Lane newLeft, Lane newRight, boolean tags) {
        return with(newPairs, unmatchedLeft == null ? null : newLeft, unmatchedRight == null ? null : newRight, tags);
    }

    JoinWorker withPairsAlone(Lane newPairs) {
        return with(newPairs, null, null, tagsLines);
    }

    JoinWorker logging(MarkLog marks) {
        return new JoinWorker(tools, pairs, unmatchedLeft, null, marks, tagsLines);
    }
}

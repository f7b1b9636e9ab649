package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.Lineage;
import dev.tenon.internal.flow.Lane;

/** Counts, for one worker at the last step, the first table's rows that matched at every step. */
final class OriginCounter {
    private static final int BLOCK_BYTES = 16 << 10;

    private final StepTally tally;
    private final BufferedLane shared;
    private long lastShared = -1;

    OriginCounter(StepTally tally, Lane sharedOrigins) {
        this.tally = tally;
        this.shared = new BufferedLane(sharedOrigins, BLOCK_BYTES);
    }

    void matchedAtLastStep(byte[] rows, int row) {
        if (!Lineage.matchedAtEveryStep(rows, row)) {
            return;
        }
        if (!Lineage.hasSiblings(rows, row)) {
            tally.addFirstTableMatched(1);
            return;
        }
        // Siblings may be with other workers, so they are counted at the end. Most are neighbours, and go once.
        long origin = Lineage.originId(rows, row);
        if (origin != lastShared) {
            lastShared = origin;
            Block block = shared.block();
            int keyed = Row.begin(block);
            int key = block.skip(Long.BYTES);
            Bytes.putLong(block.bytes(), key, origin);
            Row.endKey(block, keyed);
            Row.end(block, keyed, 0);
            shared.flushIfFull();
        }
    }

    void flush() {
        shared.flush();
    }
}

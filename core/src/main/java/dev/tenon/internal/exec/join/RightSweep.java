package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** After the last left row, goes through a table's rows in order: samples their keys, and sends on the unmatched ones. */
final class RightSweep {
    private final HashTable table;
    private final boolean samples;

    /** The counts of left rows, if the heaviest keys are wanted. */
    private final @Nullable MatchMarker profiled;

    private int nextPage;

    RightSweep(HashTable table, boolean samples, @Nullable MatchMarker profiled) {
        this.table = table;
        this.samples = samples;
        this.profiled = profiled;
    }

    void run(List<JoinWorker> joiners, Control control) {
        control.inParallel(Math.max(1, Math.min(joiners.size(), table.pages().size())), worker -> {
            JoinWorker joiner = joiners.get(worker);
            Lane lane = joiner.unmatchedRight();
            BufferedLane unmatched = lane == null ? null : new BufferedLane(lane, joiner.blockBytes());
            for (int page = claim(unmatched); page >= 0; page = claim(unmatched)) {
                control.check();
                sweep(page, joiner.tally(), unmatched);
                if (unmatched != null) {
                    unmatched.end();
                }
            }
        });
    }

    private synchronized int claim(@Nullable BufferedLane unmatched) {
        if (nextPage == table.pages().size()) {
            return -1;
        }
        if (unmatched != null) {
            unmatched.begin();
        }
        return nextPage++;
    }

    private void sweep(int index, StepTally tally, @Nullable BufferedLane unmatched) {
        Page page = table.pages().get(index);
        byte[] bytes = page.bytes();
        for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
            int row = link + Link.BYTES;
            int mark = Link.mark(bytes, link);
            if (samples) {
                tally.sampleRight(bytes, row, mark != Link.UNMATCHED);
            }
            if (unmatched != null && mark == Link.UNMATCHED) {
                unmatched.addRow(bytes, row);
            }
            if (profiled != null && mark > 0 && (mark > 1 || Link.next(bytes, link) != HashTable.NOT_FOUND)) {
                long head = HashTable.address(index, link);
                tally.heavyKeys().offer(bytes, row, profiled.leftRowsOf(head), table.chainLength(head));
            }
        }
    }
}

package dev.tenon.internal.exec.join;

import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** After the last left row, goes through a table's rows in order, and sends on the unmatched ones. */
final class RightSweep {
    private final HashTable table;
    private final boolean isObserved;
    private int nextPage;

    RightSweep(HashTable table, boolean isObserved) {
        this.table = table;
        this.isObserved = isObserved;
    }

    void run(List<JoinWorker> workers, Control control) {
        control.inParallel(Math.max(1, Math.min(workers.size(), table.pages().size())), number -> {
            JoinWorker worker = workers.get(number);
            Lane lane = worker.unmatchedRight();
            BufferedLane unmatched = lane == null ? null : new BufferedLane(lane, worker.blockBytes());
            SettledRows settled = new SettledRows(worker.observer());
            for (Page page = claim(unmatched); page != null; page = claim(unmatched)) {
                control.check();
                boolean shows = isObserved && worker.observer().wantsSettledRows();
                if (shows || unmatched != null) {
                    sweep(page, shows ? settled : null, unmatched);
                }
                if (unmatched != null) {
                    unmatched.end();
                }
            }
        });
    }

    private synchronized @Nullable Page claim(@Nullable BufferedLane unmatched) {
        if (nextPage == table.pages().size()) {
            return null;
        }
        if (unmatched != null) {
            unmatched.begin();
        }
        return table.pages().get(nextPage++);
    }

    private void sweep(Page page, @Nullable SettledRows settled, @Nullable BufferedLane unmatched) {
        byte[] bytes = page.bytes();
        for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
            int mark = Link.mark(bytes, link);
            if (settled != null) {
                settled.add(bytes, link + Link.BYTES, mark != Link.UNMATCHED);
            }
            if (unmatched != null && mark != Link.MATCHED) {
                unmatched.addRow(bytes, link + Link.BYTES);
            }
        }
        if (settled != null) {
            settled.flush();
        }
    }
}

package dev.tenon.internal.join;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.report.StepTally;
import dev.tenon.internal.table.HashTable;
import dev.tenon.internal.table.HotCounts;
import dev.tenon.internal.table.Link;
import dev.tenon.internal.table.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** After the last left row, goes through a table's rows in order: counts them, and sends on the unmatched ones. */
final class RightSweep {
    private final HashTable table;
    private final HotCounts hotCounts;
    private final JoinRules rules;
    private int nextPage;

    RightSweep(HashTable table, HotCounts hotCounts, JoinRules rules) {
        this.table = table;
        this.hotCounts = hotCounts;
        this.rules = rules;
    }

    void run(List<Joiner> joiners, Control control) {
        control.inParallel(Math.max(1, Math.min(joiners.size(), table.pages().size())), worker -> {
            Joiner joiner = joiners.get(worker);
            joiner.tally().rightKeys().expect(table.distinctKeys());
            Lane lane = joiner.unmatchedRight();
            Outlet unmatched = lane == null ? null : new Outlet(lane, joiner.blockBytes());
            for (int page = claim(unmatched); page >= 0; page = claim(unmatched)) {
                control.check();
                sweep(page, joiner.tally(), unmatched);
                if (unmatched != null) {
                    unmatched.end();
                }
            }
        });
    }

    /** For a run that stops early: the counts then say what had matched by that time. */
    void countOnly(StepTally tally) {
        for (int page = claim(null); page >= 0; page = claim(null)) {
            sweep(page, tally, null);
        }
    }

    private synchronized int claim(@Nullable Outlet unmatched) {
        if (nextPage == table.pages().size()) {
            return -1;
        }
        if (unmatched != null) {
            unmatched.begin();
        }
        return nextPage++;
    }

    private void sweep(int index, StepTally tally, @Nullable Outlet unmatched) {
        Page page = table.pages().get(index);
        byte[] bytes = page.bytes();
        for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
            int row = link + Link.BYTES;
            int mark = Link.mark(bytes, link);
            if (mark == Link.UNMATCHED) {
                tally.rightUnmatched(bytes, row);
                if (unmatched != null) {
                    unmatched.addRow(bytes, row);
                }
                continue;
            }
            tally.rightMatched(bytes, row);
            if (mark > 0 && (mark > 1 || Link.next(bytes, link) != 0) && rules.countsKeys()) {
                long address = HashTable.address(index, link);
                long leftRows = mark + (mark == Link.MOST_COUNTED ? hotCounts.get(address) : 0);
                tally.repeatedKey(bytes, row, leftRows, table.chainLength(address));
            }
        }
    }
}

package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The marks of copies of right rows, held until every copy has been joined and the originals can be settled. */
final class MarkLog {
    private final Workspace workspace;
    private final int worker;
    private final List<SpillRun> runs = new ArrayList<>();

    MarkLog(Workspace workspace, int worker) {
        this.workspace = workspace;
        this.worker = worker;
    }

    /** Logs each marked row as a row with its id, its mark for a key, and no slots. */
    synchronized void add(HashTable table) {
        RunWriter writer = new RunWriter(workspace.spill(), worker, /* prefersMemory= */ true);
        Block entries = new Block();
        for (Page page : table.pages()) {
            for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                if (Link.mark(page.bytes(), link) != Link.UNMATCHED) {
                    int entry = Row.begin(entries);
                    entries.append((byte) Link.mark(page.bytes(), link));
                    Row.endKey(entries, entry);
                    Row.end(entries, entry, Row.id(page.bytes(), link + Link.BYTES));
                }
            }
            writer.accept(entries);
            entries.clear();
        }
        runs.add(writer.finish());
    }

    /** Counts the originals and sends on the unmatched ones. Merged by id, each comes right after its marks. */
    void settle(List<SpillRun> originals, JoinWorker owner, MemoryBudget budget) {
        List<SpillRun> all = new ArrayList<>(
                RunMerger.fewEnough(workspace, runs, RunMerger.affordableRuns(budget, workspace), worker));
        all.addAll(originals);
        RunMerger.consuming(workspace, all).drain(List.of(new Settler(owner)));
    }

    private static final class Settler extends Relay {
        private final JoinObserver observer;
        private final SettledRows settled;
        private final Block unmatched = new Block();
        private int mark = Link.UNMATCHED;

        Settler(JoinWorker owner) {
            super(Objects.requireNonNullElse(owner.unmatchedRight(), block -> {}));
            this.observer = owner.observer();
            this.settled = new SettledRows(observer);
        }

        @Override
        public void accept(Block block) {
            byte[] bytes = block.bytes();
            boolean shows = observer.wantsSettledRows();
            long[] rowsByMark = new long[Link.MATCHED + 1];
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                // An original has slots, for its bounds if for nothing else.
                if (Row.firstSlot(bytes, row) == row + Row.length(bytes, row)) {
                    mark = Math.max(mark, bytes[Row.keyStart(row)]);
                    continue;
                }
                rowsByMark[mark]++;
                if (shows) {
                    settled.add(bytes, row, mark != Link.UNMATCHED);
                }
                if (mark != Link.MATCHED) {
                    unmatched.appendRow(bytes, row);
                }
                mark = Link.UNMATCHED;
            }
            settled.flush();
            observer.rightRowsMarked(rowsByMark[Link.MATCHED], rowsByMark[Link.PASSED_OVER]);
            next.accept(unmatched);
            unmatched.clear();
        }
    }
}

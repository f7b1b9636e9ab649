package dev.tenon.internal.exec.join;

import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;

/** Sets the marks of a table's rows, for one worker. Whoever changes a mark counts that, so the counts need no pass. */
final class MatchMarker {
    private final HashTable table;
    private final JoinObserver observer;
    private long matchedRows;
    private long passedOverRows;

    MatchMarker(HashTable table, JoinObserver observer) {
        this.table = table;
        this.observer = observer;
    }

    /**
     * Lists the places of the addresses whose rows are not yet matched, and returns how many there are. It has no branch
     * on the mark, which would often be mispredicted.
     */
    int findUnmatched(long[] addresses, int count, int[] places) {
        int found = 0;
        for (int place = 0; place < count; place++) {
            long address = addresses[place];
            places[found] = place;
            found += (Link.mark(table.page(address), HashTable.link(address)) - Link.MATCHED) >>> 31;
        }
        return found;
    }

    /** Returns false if the row has that mark already, or a higher one. */
    boolean mark(long address, int mark) {
        int before = Link.raiseMark(table.page(address), HashTable.link(address), mark);
        if (before >= mark) {
            return false;
        }
        matchedRows += mark == Link.MATCHED ? 1 : 0;
        passedOverRows += (mark == Link.PASSED_OVER ? 1 : 0) - (before == Link.PASSED_OVER ? 1 : 0);

        return true;
    }

    /** Tells the observer what has changed since the last time. */
    void report() {
        observer.rightRowsMarked(matchedRows, passedOverRows);
        matchedRows = 0;
        passedOverRows = 0;
    }
}

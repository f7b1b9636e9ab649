package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.exec.table.HashTable;

/** Finds the right rows that have a left row's key. */
final class EqualKeyFinder implements CandidateFinder {
    private final HashTable table;

    private final BatchFinder slots;

    EqualKeyFinder(HashTable table, boolean wantsChains) {
        this.table = table;

        this.slots = new BatchFinder(table, wantsChains);
    }

    @Override
    public void lookUp(LeftBatch batch) {
        slots.search(batch.hashes, batch.count);
        compareKeys(batch.bytes, batch.starts, batch.count, batch.heads);
    }

    private void compareKeys(byte[] bytes, int[] starts, int count, long[] heads) {
        for (int index = 0; index < count; index++) {
            int row = starts[index];
            heads[index] = Row.hasBlankKey(bytes, row) ? HashTable.NOT_FOUND : slots.find(index, bytes, row);
        }
    }

    @Override
    public long first(LeftBatch batch, int index) {
        return batch.heads[index];
    }

    @Override
    public long next(long last) {
        return table.next(last);
    }

    @Override
    public void markOthers(long first, MatchMarker marker, int mark) {
        // Whoever marked a row before goes on to the end of its chain.
        long address = table.next(first);
        while (address != HashTable.NOT_FOUND && marker.mark(address, mark)) {
            address = table.next(address);
        }
    }

    @Override
    public boolean goesByKeyAlone() {
        return true;
    }
}

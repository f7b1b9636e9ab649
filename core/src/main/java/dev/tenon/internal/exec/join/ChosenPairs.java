package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.DeferredColumns;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.pair.PairBatch;
import dev.tenon.internal.exec.pair.PairColumns;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Demand;
import org.jspecify.annotations.Nullable;

/** The last stage of a join: holds a few pairs, and then marks and writes them, each in a loop of its own. */
final class ChosenPairs {
    private final LeftBatch batch;
    private final MatchMarker marker;
    private final PairWriter writer;
    private final BufferedLane out;
    private final @Nullable PairColumns columns;
    private final boolean goesByKeyAlone;
    private final Demand demand;
    private final Control control;

    private final PairBatch pairs;

    /** The place in the batch of each pair's left row. */
    private final int[] indexes = new int[PairBatch.CAPACITY];

    private final int[] unmarked = new int[PairBatch.CAPACITY];
    private final Value scratch = new Value();

    /** The deferred row that was last fetched, for a writer that needs it whole. */
    private final Block fetched = new Block();

    private int fetchedRow;
    private int count;

    ChosenPairs(
            HashTable table,
            LeftBatch batch,
            CandidateFinder finder,
            MatchMarker marker,
            JoinWorker worker,
            Demand demand,
            Control control) {
        this.batch = batch;
        this.marker = marker;
        this.writer = worker.writer();
        this.out = worker.newPairBuffer();
        this.columns = out.takesColumns() ? writer.newColumns() : null;
        this.pairs = new PairBatch(table, worker.tagsLines());
        this.goesByKeyAlone = finder.goesByKeyAlone();
        this.demand = demand;
        this.control = control;
    }

    /** Takes a row of the batch, and the address of its partner or {@link HashTable#NOT_FOUND}. */
    void add(int index, long right) {
        indexes[count] = index;
        pairs.lefts[count] = batch.starts[index];
        pairs.rights[count++] = right;
        if (count == PairBatch.CAPACITY) {
            flush();
        }
    }

    /**
     * Writes a whole batch whose rows have one partner at most: their head, which is marked. Each number is 1 if such rows
     * are written and else 0, so that the loop needs no branch.
     *
     * @param headMask 0 to write a matched row without its partner
     */
    void writeHeads(int matched, int unmatched, long headMask) {
        int[] lefts = pairs.lefts;
        long[] rights = pairs.rights;
        int kept = 0;
        for (int index = 0; index < batch.count; index++) {
            long head = batch.heads[index];
            int found = (int) (-head >>> 63);
            batch.partners[index] = found;
            lefts[kept] = batch.starts[index];
            rights[kept] = head & headMask;
            kept += unmatched + found * (matched - unmatched);
        }
        count = kept;
        if (takePairs()) {
            write();
        }
    }

    void flush() {
        if (takePairs()) {
            mark(marker.findUnmatched(pairs.rights, pairs.count, unmarked));
            write();
        }
    }

    /** Returns whether there are any to write. */
    private boolean takePairs() {
        pairs.count = count;
        count = 0;
        // A filter may drop every pair, so that no block comes by to check.
        control.check();
        return pairs.count > 0 && !demand.excusesWork();
    }

    private void mark(int unmarkedPairs) {
        for (int place = 0; place < unmarkedPairs; place++) {
            int index = indexes[unmarked[place]];
            long right = pairs.rights[unmarked[place]];
            // Two workers may share the marking of a key's rows, and only one gets its first.
            if (marker.mark(right, Link.MATCHED) && (right == batch.heads[index] || !goesByKeyAlone)) {
                batch.cameFirst[index] = true;
            }
        }
    }

    private void write() {
        pairs.block = batch.block;
        fetchedRow = PairWriter.NO_ROW;
        DeferredSlots slots = batch.block.deferredSlots();
        if (slots != null) {
            slots.announce(batch.bytes, pairs.lefts, pairs.count);
        }
        if (columns != null && slots instanceof DeferredColumns left && left.hasAllColumns()) {
            columns.write(left, pairs, out);
            return;
        }
        for (int pair = 0; pair < pairs.count; out.flushIfFull()) {
            int stop = writer.appendUsual(pairs, pair, out.fullBytes(), out.block());
            if (stop == pair) {
                writeAlone(stop++, out.block());
            }
            pair = stop;
        }
    }

    private void writeAlone(int pair, Block block) {
        int start = block.length();
        if (pairs.tagsLines) {
            Row.begin(block);
        }
        append(pairs.lefts[pair], pairs.rightPage(pair), pairs.rightRow(pair), block);
        if (pairs.tagsLines) {
            Row.endTag(block, start, Row.id(batch.bytes, pairs.lefts[pair]));
        }
    }

    private void append(int leftRow, byte[] page, int rightRow, Block block) {
        DeferredSlots slots = batch.block.deferredSlots();
        if (slots == null || !Row.isDeferred(batch.bytes, leftRow)) {
            writer.append(batch.bytes, leftRow, page, rightRow, block);
        } else if (!writer.appendDeferred(slots, batch.bytes, leftRow, page, rightRow, block)) {
            if (leftRow != fetchedRow) {
                fetched.clear();
                slots.appendWhole(batch.bytes, leftRow, scratch, fetched);
                fetchedRow = leftRow;
            }
            writer.append(fetched.bytes(), 0, page, rightRow, block);
        }
    }

    void begin() {
        out.begin();
    }

    void end() {
        out.end();
    }
}

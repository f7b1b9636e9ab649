package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.DeferredColumns;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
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
    /** Enough for the usual batch, whose rows are then still in the cache. */
    private static final int CAPACITY = 2 * LeftBatch.CAPACITY;

    private final HashTable table;
    private final LeftBatch batch;
    private final MatchMarker marker;
    private final PairWriter writer;
    private final BufferedLane out;
    private final @Nullable PairColumns columns;
    private final boolean tagsLines;
    private final boolean goesByKeyAlone;
    private final Demand demand;
    private final Control control;
    private final int[] lefts = new int[CAPACITY];
    private final long[] rights = new long[CAPACITY];
    private final int[] unmarked = new int[CAPACITY];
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
        this.table = table;
        this.batch = batch;
        this.marker = marker;
        this.writer = worker.writer();
        this.out = new BufferedLane(worker.cap().guarding(worker.pairs()), worker.blockBytes());
        this.columns = out.takesColumns() ? writer.newColumns() : null;
        this.tagsLines = worker.tagsLines();
        this.goesByKeyAlone = finder.goesByKeyAlone();
        this.demand = demand;
        this.control = control;
    }

    /** Takes a row of the batch, and the address of its partner or {@link HashTable#NOT_FOUND}. */
    void add(int index, long right) {
        lefts[count] = index;
        rights[count++] = right;
        if (count == CAPACITY) {
            flush();
        }
    }

    void flush() {
        int pairs = count;
        count = 0;
        // A filter may drop every pair, so that no block comes by to check.
        control.check();
        if (pairs == 0 || demand.excusesWork()) {
            return;
        }
        mark(findUnmarked(pairs));
        fetchedRow = PairWriter.NO_ROW;
        DeferredSlots slots = batch.block.deferredSlots();
        if (slots != null) {
            slots.announce(batch.bytes, batch.starts, lefts, pairs);
        }
        if (columns != null && slots instanceof DeferredColumns left && left.hasAllColumns()) {
            writeColumns(left, pairs, columns);
            return;
        }
        for (int pair = 0; pair < pairs; pair++) {
            write(batch.starts[lefts[pair]], rights[pair]);
        }
    }

    private void writeColumns(DeferredColumns left, int pairs, PairColumns gathered) {
        gathered.start(left);
        for (int pair = 0; pair < pairs; pair++) {
            long right = rights[pair];
            int rightRow = right == HashTable.NOT_FOUND ? PairWriter.NO_ROW : HashTable.row(right);
            if (gathered.add(left.placeOf(batch.bytes, batch.starts[lefts[pair]]), table.page(right), rightRow)) {
                gathered.passTo(out);
            }
        }
        gathered.end(out);
    }

    /** It has no branch on the mark, which would often be mispredicted. */
    private int findUnmarked(int pairs) {
        int found = 0;
        for (int pair = 0; pair < pairs; pair++) {
            long right = rights[pair];
            unmarked[found] = pair;
            found += (Link.mark(table.page(right), HashTable.link(right)) - Link.MATCHED) >>> 31;
        }
        return found;
    }

    private void mark(int pairs) {
        for (int place = 0; place < pairs; place++) {
            int index = lefts[unmarked[place]];
            long right = rights[unmarked[place]];
            // Two workers may share the marking of a key's rows, and only one gets its first.
            if (marker.mark(right, Link.MATCHED) && (right == batch.heads[index] || !goesByKeyAlone)) {
                batch.cameFirst[index] = true;
            }
        }
    }

    private void write(int leftRow, long right) {
        Block block = out.block();
        int start = block.length();
        if (tagsLines) {
            Row.begin(block);
        }
        int rightRow = right == HashTable.NOT_FOUND ? PairWriter.NO_ROW : HashTable.row(right);
        append(leftRow, table.page(right), rightRow, block);
        if (tagsLines) {
            Row.endTag(block, start, Row.id(batch.bytes, leftRow));
        }
        out.flushIfFull();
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

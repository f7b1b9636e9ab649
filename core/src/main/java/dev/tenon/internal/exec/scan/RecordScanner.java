package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.BatchReader;
import dev.tenon.internal.format.Bookmarks;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.plan.Split;
import dev.tenon.internal.plan.expression.Expression;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Turns the records of one split into blocks of rows: keys first, for each regular batch: one with no bad or very long value. */
final class RecordScanner {
    /** More than any value grows by, on its way from being stored to being a key and a slot. */
    private static final int MAX_GROWTH = 64;

    private final Scanning scanning;
    private final int table;
    private final Split split;
    private final RowEncoder encoder;
    private final ScanCounts counts;
    private final Block rows;
    private final Lane lane;
    private final int maxRowBytes;
    /** A row of JSON was measured as the file has it. */
    private final boolean measuresRows;

    private final Value scratch = new Value();
    private @Nullable MarkedRows marked;

    /** Takes an empty block, and leaves it so. */
    RecordScanner(Scanning scanning, int table, Split split, ScanCounts counts, Block rows, Lane lane) {
        this.scanning = scanning;
        this.table = table;
        this.split = split;
        this.counts = counts;
        this.rows = rows;
        this.lane = lane;
        encoder = new RowEncoder(scanning.plan().tables().get(table), split.file());
        maxRowBytes = scanning.plan().scanRules().maxRowBytes();
        measuresRows = !OutputFormat.isJson(
                scanning.plan().tables().get(table).source().format());
    }

    void scan(RecordReader reader) throws IOException {
        boolean slotsMayFail = false;
        for (Expression cell : encoder.layout().cells()) {
            slotsMayFail |= cell.mayFail();
        }
        if (reader instanceof BatchReader batches && !slotsMayFail) {
            scanBatches(batches);
        } else {
            Bookmarks bookmarks =
                    slotsMayFail || !lane.takesDeferredRows() ? null : reader.bookmarks(() -> deliver(rows));
            marked = bookmarks == null ? null : new MarkedRows(bookmarks, encoder);
            rows.setDeferredSlots(marked);
            scanRecords(reader);
        }
        deliver(rows);
    }

    private void scanRecords(RecordReader reader) throws IOException {
        while (true) {
            Fields fields;
            try {
                fields = reader.next();
            } catch (BadRowException e) {
                reject(reader, e);
                continue;
            }
            if (fields == null) {
                return;
            }
            append(reader, fields);
        }
    }

    private void append(RecordReader reader, Fields fields) {
        int start = rows.length();
        try {
            long id = idOf(reader);
            boolean isKept = marked == null ? encoder.append(fields, id, rows) : marked.append(fields, id, rows);
            counts.filtered += isKept ? 0 : 1;
            counts.rows++;
        } catch (BadRowException e) {
            reject(reader, e);
        }
        endRow(start, idOf(reader));
    }

    private void reject(RecordReader reader, BadRowException fault) {
        scanning.reject(new BadRow(table, idOf(reader), fault.reason(), reader.rowText()));
        counts.rejected++;
    }

    private void endRow(int start, long id) {
        if (rows.length() - start > maxRowBytes && measuresRows) {
            throw new BadRow(table, id, RowScanner.tooLong(maxRowBytes), "");
        }
        if (rows.length() >= scanning.chunkBytes()) {
            deliver(rows);
        }
    }

    private void scanBatches(BatchReader reader) {
        BatchKeys keys = new BatchKeys(reader, encoder);
        BatchSlots slots = new BatchSlots(reader, encoder);
        Block deferred = new Block();
        deferred.setDeferredSlots(slots);
        for (int count = reader.nextBatch(); count > 0; count = reader.nextBatch()) {
            long firstId = idOf(reader);
            int longestRow = reader.longestRow();
            if (longestRow > maxRowBytes / MAX_GROWTH || !appendKeys(keys, count, firstId, deferred)) {
                for (int row = 0; row < count; row++) {
                    append(reader, reader.moveTo(row));
                }
                continue;
            }
            counts.rows += count;
            counts.filtered += count - deferred.rows();
            slots.startBatch(count, firstId, longestRow);
            if (lane.takesDeferredRows()) {
                deliver(rows);
            } else {
                slots.fetch(keys.kept, deferred.rows());
                appendWhole(deferred);
            }
            deliver(deferred);
        }
        // A lane may remember its last block, which must not keep the reader alive beside the next.
        deferred.setDeferredSlots(null);
    }

    /** Returns false, having appended nothing, if some row is bad. */
    private static boolean appendKeys(BatchKeys keys, int count, long firstId, Block deferred) {
        try {
            keys.append(count, firstId, deferred);
            return true;
        } catch (BadRowException foundAgainRowByRow) {
            deferred.clear();
            return false;
        }
    }

    private void appendWhole(Block deferred) {
        byte[] bytes = deferred.bytes();
        for (int row = 0; row < deferred.length(); row += Row.length(bytes, row)) {
            int start = rows.length();
            deferred.copyWholeRow(row, scratch, rows);
            endRow(start, Row.id(bytes, row));
        }
        deferred.clear();
    }

    private long idOf(RecordReader reader) {
        return RowId.of(split.number(), reader.place() - 1);
    }

    private void deliver(Block block) {
        scanning.control().check();
        if (block.rows() > 0) {
            lane.accept(block);
        }
        block.clear();
        if (marked != null) {
            marked.endBlock();
        }
    }
}

package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Relay;

/**
 * Which part of the right side a table holds. A left row is unmatched only after the last, so from slice to slice it
 * carries one more slot, with its partners so far and a bit that says whether it came first to its key.
 */
enum Slice {
    WHOLE,
    NOT_LAST,
    LAST;

    /** The left rows with that slot. */
    static Feed withRecords(Feed left) {
        return Relay.through(left, (lane, worker) -> new Relay(lane) {
            private final Block longer = new Block();

            @Override
            public void accept(Block block) {
                for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
                    int start = longer.length();
                    longer.appendRow(block.bytes(), row);
                    int slot = Row.beginSlot(longer);
                    int record = longer.skip(Long.BYTES);
                    Bytes.putLong(longer.bytes(), record, 0);
                    Row.endSlot(longer, slot, Kind.TEXT);
                    Row.setLength(longer.bytes(), start, longer.length() - start);
                }
                next.accept(longer);
                longer.clear();
            }
        });
    }

    static long earlierPartners(LeftBatch batch, int index) {
        return Bytes.getLong(batch.bytes, recordOf(batch, index)) >>> 1;
    }

    /** Adds what the batch's rows bring to what they gained here, and stores that in them. */
    static void carryOver(LeftBatch batch) {
        for (int index = 0; index < batch.count; index++) {
            int record = recordOf(batch, index);
            long earlier = Bytes.getLong(batch.bytes, record);
            batch.cameFirst[index] = earlier == 0 ? batch.cameFirst[index] : (earlier & 1) != 0;
            Bytes.putLong(batch.bytes, record, batch.partners[index] << 1 | (batch.cameFirst[index] ? 1 : 0));
        }
    }

    private static int recordOf(LeftBatch batch, int index) {
        int row = batch.starts[index];
        return row + Row.length(batch.bytes, row) - Long.BYTES;
    }
}

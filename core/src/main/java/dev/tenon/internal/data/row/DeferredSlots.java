package dev.tenon.internal.data.row;

import java.util.Arrays;

/**
 * The rest of a block's {@linkplain Row#isDeferred deferred} rows, still in the form that its source has. Most of a
 * join needs only keys, so a slot is fetched when its row is written, or never.
 *
 * <p>Rows are asked for in the order of their block, and only while that block is being accepted. Fetching finds no
 * fault in a value: whatever can make a bad row has been checked for every row.
 */
public interface DeferredSlots {
    int count();

    /** Says that the rows at these starts are read next, so that their slots can be fetched together. */
    default void announce(byte[] rows, int[] starts, int count) {}

    /**
     * Points {@code into} at the first slot of each announced row, until the next call. A row that must be read by itself
     * gets {@link Kind#ABSENT}.
     */
    default void readFirstSlots(byte[] rows, int[] starts, int count, ValueVector into) {
        Arrays.fill(into.spans, 0, count, Kind.ABSENT);
    }

    /** Points {@code into} at one slot of the deferred row at {@code row}. The view holds until the next call. */
    void read(byte[] rows, int row, int slot, Value into);

    /** Appends neighbouring slots of that row, with their headers. */
    default void appendSlots(byte[] rows, int row, int firstSlot, int endSlot, Value scratch, Block out) {
        for (int slot = firstSlot; slot < endSlot; slot++) {
            read(rows, row, slot, scratch);
            Row.appendSlot(out, scratch);
        }
    }

    /** Appends that row whole: its id, its key and its slots. */
    default void appendWhole(byte[] rows, int row, Value scratch, Block out) {
        int whole = Row.beginLike(rows, row, out);
        appendSlots(rows, row, 0, count(), scratch, out);
        Row.end(out, whole, Row.id(rows, row));
    }
}

package dev.tenon.internal.data.row;

/**
 * The rest of a block's {@linkplain Row#isDeferred deferred} rows, still in the form that its source has. Most of a
 * join needs only keys, so a slot is fetched when its row is written, or never.
 *
 * <p>Rows are asked for in the order of their block, and only while that block is being accepted. Fetching finds no
 * fault in a value: whatever can make a bad row has been checked for every row.
 */
public interface DeferredSlots {
    int count();

    /** Points {@code into} at one slot of the deferred row at {@code row}. The view holds until the next call. */
    void read(byte[] rows, int row, int slot, Value into);

    /** Appends that row whole: its id, its key and its slots. */
    default void appendWhole(byte[] rows, int row, Value scratch, Block out) {
        int whole = Row.beginLike(rows, row, out);
        for (int slot = 0; slot < count(); slot++) {
            read(rows, row, slot, scratch);
            Row.appendSlot(out, scratch);
        }
        Row.end(out, whole, Row.id(rows, row));
    }
}

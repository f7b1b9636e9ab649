package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Columns;

/** One worker's way to the next stage. A piece is a call of {@link #begin}, any blocks, and {@link #end}. */
public interface Lane {
    /** Takes the next place in the order. A feed calls it under its lock, so it must be quick and never wait. */
    default void begin() {}

    /** Takes a block of the current piece. The lane may change the block, and the caller clears it afterwards. */
    void accept(Block block);

    default void end() {}

    /** False if nothing downstream looks at the rows' ids, so that a scan can spare itself giving them. */
    default boolean readsIds() {
        return true;
    }

    /** Whether it can work with {@linkplain Row#isDeferred deferred} rows, and fetch the slots of those that it keeps. */
    default boolean takesDeferredRows() {
        return false;
    }

    /** Whether it would rather have {@link #acceptColumns} called, where the values are in columns already. */
    default boolean takesColumns() {
        return false;
    }

    /** Takes further rows of the current piece. They have no ids. */
    default void acceptColumns(Columns columns) {
        throw new UnsupportedOperationException();
    }
}

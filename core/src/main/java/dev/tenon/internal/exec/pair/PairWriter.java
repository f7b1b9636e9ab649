package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.plan.Projection;
import org.jspecify.annotations.Nullable;

/** Applies a {@link Projection} to rows as they lie in their blocks. One thread uses it. */
public interface PairWriter {
    /** In place of a row, for the side that an outer, semi or anti join does not have. */
    int NO_ROW = -1;

    /** Appends one row or line to {@code out} and counts it there, unless the projection's filter drops it. */
    void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out);

    /** The same for a deferred left row. It returns false, having appended nothing, if it needs the row whole. */
    default boolean appendDeferred(
            DeferredSlots slots, byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        return false;
    }

    /**
     * Appends a batch's pairs from {@code first} on, for as long as it has a quicker way than one at a time, and the block
     * is not full. Each batch is offered from its first pair.
     *
     * @return the first pair that it has left
     */
    default int appendUsual(PairBatch pairs, int first, int fullBytes, Block out) {
        return first;
    }

    /** Null unless its rows have no key, and their cells are only the slots of a pair. */
    default @Nullable PairColumns newColumns() {
        return null;
    }

    /** How many rows the filter has dropped. */
    default long droppedRows() {
        return 0;
    }

    static PairWriter of(Projection projection, RowOrigins origins) {
        PairWriter general = new EvaluatingWriter(projection, origins);
        if (TwoRunCopier.fits(projection)) {
            return new TwoRunCopier(projection, general);
        }
        if (!SlotPlaces.areAllThatIsRead(projection)) {
            return general;
        }
        return projection.makesLines() ? new LineCopier(projection, general) : new SlotCopier(projection, general);
    }
}

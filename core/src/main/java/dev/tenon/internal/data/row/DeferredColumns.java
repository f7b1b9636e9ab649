package dev.tenon.internal.data.row;

/** Deferred slots that are fetched as columns, for a block in which every row is deferred. */
public interface DeferredColumns extends DeferredSlots {
    /** False if some slot can only be had a row at a time. */
    boolean hasAllColumns();

    /** One slot of the rows that were {@linkplain #announce announced}. */
    ValueVector column(int slot);

    /** The place in each column of the row at {@code row}. */
    int placeOf(byte[] rows, int row);

    /** About the most bytes that a row of the block has. */
    int longestRow();
}

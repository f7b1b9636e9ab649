package dev.tenon.internal.data.row;

/** A few rows, to be read a column at a time. Their values stay in the cache meanwhile. */
public interface Columns {
    /** The most rows that there are. */
    int MAX_ROWS = 256;

    int rows();

    /** It holds until the next call. Asking for the columns in their order is quickest. */
    ValueVector values(int column);

    /** For each row, its place among that column's {@link #values}. */
    int[] places(int column);
}

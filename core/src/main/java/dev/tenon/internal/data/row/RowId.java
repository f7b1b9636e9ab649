package dev.tenon.internal.data.row;

/** Where a row came from: its split's number and its line there, packed so that ids sort in input order. */
public final class RowId {
    /** Room for 68 billion lines in a split, and 134 million splits. */
    private static final int LINE_BITS = 36;

    private RowId() {}

    public static long of(long split, long line) {
        return split << LINE_BITS | line;
    }

    public static int split(long id) {
        return (int) (id >>> LINE_BITS);
    }

    /** Counted from 0 at the start of the split. */
    public static long line(long id) {
        return id & ((1L << LINE_BITS) - 1);
    }
}

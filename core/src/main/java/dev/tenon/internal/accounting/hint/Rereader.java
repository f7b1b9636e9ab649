package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.flow.Lane;

/** Reads a table again, after the join. */
public interface Rereader {
    /** Reading this many takes about a third of a second. */
    long MOST_ROWS = 3_000_000;

    /**
     * Gives the lane about the first {@link #MOST_ROWS} rows, unless it throws {@link dev.tenon.internal.flow.StopEarly}.
     * A pipe gives none.
     *
     * @return whether that was the whole table
     */
    boolean read(int table, Lane lane);

    /** The same, with a slot for the value of each key column. */
    void readKeyValues(int table, Lane lane);
}

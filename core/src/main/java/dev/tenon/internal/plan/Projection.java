package dev.tenon.internal.plan;

import dev.tenon.internal.format.text.TextStyle;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a pair of rows becomes. */
public sealed interface Projection extends Serializable {
    List<Cell> cells();

    /** Drops pairs after the join, as {@code WHERE} does. */
    @Nullable
    Condition filter();

    /** A finished line of text, from cells that were rendered while scanning. */
    record Lines(List<Cell> cells, @Nullable Condition filter, TextStyle style) implements Projection {}

    /** A row with a slot for each column of the output. */
    record Columns(List<Cell> cells, @Nullable Condition filter) implements Projection {}

    /**
     * A left row for the next step. Its first slot is its lineage, and the cells follow.
     *
     * @param key slots that hold canonical key parts
     */
    record NextStep(List<Cell> cells, @Nullable Condition filter, List<Pick> key, boolean nullsEqual)
            implements Projection {}
}

package dev.tenon.internal.format;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Columns;
import java.util.function.UnaryOperator;

/** An encoder that works a column at a time, and so need not be given rows. Given a block, it adds that and takes all. */
public interface ColumnEncoder extends UnaryOperator<Block> {
    /** Keeps the values, and returns whether it has enough for a block. */
    boolean add(Columns columns);

    /** What {@link TableWriter#write} takes, of all that was added, with its rows counted. The caller clears it. */
    Block take();
}

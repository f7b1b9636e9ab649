package dev.tenon.internal.format;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** Writes one file. Workers encode blocks in parallel, and the results are written in order. */
public interface TableWriter extends Closeable {
    /**
     * An encoder for one worker. It takes rows with a slot for each column, and returns what {@link #write} takes:
     * either the same block or one of its own, which the caller clears.
     */
    default UnaryOperator<Block> newEncoder() {
        return UnaryOperator.identity();
    }

    /**
     * Called by one thread at a time. It may trade the block's contents for an empty array of its own. A value that the
     * format cannot hold is a {@link DataException}.
     */
    void write(Block encoded) throws IOException;

    /** Writes whatever completes the file, even if it has no rows. The caller closes the stream. */
    void finish() throws IOException;

    /** Frees what the writer holds, whether or not it finished. It writes nothing more. */
    @Override
    default void close() throws IOException {}
}

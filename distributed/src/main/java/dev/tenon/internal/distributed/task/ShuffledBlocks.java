package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;

/** A reducer's input: by partition, then from the last table to the left side, then in the order of the input. */
public interface ShuffledBlocks {
    /** Moves to the next block, and returns false if there is none. */
    boolean advance();

    int partition();

    int table();

    Block block();
}

package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Sizing;
import java.util.Arrays;

/** Packs one mapper's rows into a block for each partition, and sends each block into the shuffle when it is full. */
final class PartitionBlocks {
    private static final int MAX_BLOCK_BYTES = 64 << 10;
    private static final long MAX_BUFFER_BYTES = 64 << 20;
    private static final int BUFFER_SHARE = 2;

    private final TaskResult result;
    private final Mapping.Emitter emitter;
    private final Block[] blocks;
    private final int blockBytes;

    /** Rows will come for no more than {@code usedPartitions} of them. */
    PartitionBlocks(Task task, int partitions, int usedPartitions, Mapping.Emitter emitter) {
        this.result = task.result();
        this.emitter = emitter;
        this.blocks = new Block[partitions];
        Arrays.setAll(blocks, partition -> new Block());
        Sizing sizing = task.spec().sizing();
        long bufferBytes = Math.min(MAX_BUFFER_BYTES, sizing.budgetBytes() / BUFFER_SHARE);
        this.blockBytes = (int) Math.min(Math.min(MAX_BLOCK_BYTES, sizing.chunkBytes()), bufferBytes / usedPartitions);
    }

    void add(int partition, byte[] bytes, int row) {
        Block block = blocks[partition];
        block.appendRow(bytes, row);
        if (block.length() >= blockBytes) {
            flush(partition);
        }
    }

    void finish() {
        for (int partition = 0; partition < blocks.length; partition++) {
            flush(partition);
        }
    }

    private void flush(int partition) {
        if (blocks[partition].rows() > 0) {
            result.sentBytes += blocks[partition].length();
            emitter.emit(partition, blocks[partition]);
            blocks[partition].clear();
        }
    }
}

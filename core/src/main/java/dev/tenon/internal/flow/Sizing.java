package dev.tenon.internal.flow;

import java.io.Serializable;

/**
 * How a run divides its memory.
 *
 * @param workers threads that scan and join
 * @param budgetBytes what hash tables and spill buffers may hold, after the workers' own buffers
 * @param chunkBytes how much text a worker reads at a time, and how large the blocks between stages grow
 * @param extentBytes the unit in which spill files are written and read
 */
public record Sizing(int workers, long budgetBytes, int chunkBytes, int extentBytes) implements Serializable {
    /** A chunk, its rows and its output then stay in a core's second-level cache together. */
    private static final int CHUNK_BYTES = 256 << 10;

    /** Large enough that system calls do not dominate, and small enough for a hundred partitions in little memory. */
    private static final int EXTENT_BYTES = 64 << 10;

    /** A worker's chunk, rows, output, share of the output queue, and samples of keys. */
    private static final long WORKER_BYTES = 5 << 20;

    /** What each operator adds to that, in batches and in its block. */
    private static final long OPERATOR_BYTES = 32 << 10;

    private static final int QUEUED_CHUNKS_PER_WORKER = 6;

    /** About the output of a row group of the size that most writers choose, and the share of memory that it may take. */
    private static final long ROW_GROUP_BYTES = 16 << 20;

    private static final int ROW_GROUP_SHARE = 4;

    /** Divides {@code bufferBytes}. Where memory is short there are fewer workers than {@code threads}. */
    public static Sizing of(long bufferBytes, int threads, int operators) {
        long workerBytes = WORKER_BYTES + operators * OPERATOR_BYTES;
        int workers = (int) Math.max(1, Math.min(threads, bufferBytes / 3 / workerBytes));
        long budgetBytes = Math.max(bufferBytes / 2, bufferBytes - workers * workerBytes);
        return new Sizing(workers, budgetBytes, CHUNK_BYTES, EXTENT_BYTES);
    }

    /** How much finished output may wait for its turn. */
    public long queueBytes() {
        return (long) workers * QUEUED_CHUNKS_PER_WORKER * chunkBytes;
    }

    /** The same where a piece is a whole row group: a worker that cannot leave its output has to wait. */
    public long rowGroupQueueBytes(long libraryBytes, boolean writesText) {
        // Text is longer, and no encoder's thread takes up the core of a worker that waits.
        long groupBytes = writesText ? 2 * ROW_GROUP_BYTES : ROW_GROUP_BYTES;
        return Math.max(queueBytes(), Math.min(libraryBytes / ROW_GROUP_SHARE, workers * groupBytes));
    }
}

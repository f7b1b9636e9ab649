package dev.tenon.internal.distributed.cluster;

import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;

/**
 * How large tasks are, and how many a job should have.
 *
 * @param slots how many tasks run at once in the driver's process, or 0 on a cluster
 * @param platformBytes what the platform's own sort or shuffle buffer may take in one task
 * @param copyBytes what the copied tables of one job may take. The driver holds them too.
 * @param givenSplitBytes the user's size of a split, or 0
 */
public record Capacity(
        int slots, Sizing sizing, long libraryBytes, long platformBytes, long copyBytes, long givenSplitBytes) {

    private static final long MAX_COPY_BYTES = 1 << 30;
    private static final long SLOT_SPLIT_BYTES = 64 << 20;
    /** HDFS's usual block. */
    private static final long CLUSTER_SPLIT_BYTES = 128 << 20;
    /** Larger inputs get larger splits, which bounds what the driver and the application master keep. */
    private static final int MAX_MAPPERS = 20_000;

    private static final int MAX_MAPPERS_PER_SLOT = 128;
    private static final int MAX_REDUCERS = 4_000;
    private static final int MAX_REDUCERS_PER_SLOT = 32;
    private static final long CLUSTER_REDUCER_BYTES = 256 << 20;
    /** Less than this is joined before a second thread would have started. */
    private static final long LEAST_REDUCER_BYTES = 16 << 20;

    public static Capacity of(Plan plan, Resources resources, Room room) {
        Resources task = room.ofTask(resources);
        Sizing sizing = Job.sizing(plan, task);
        return new Capacity(
                room.slots(),
                new Sizing(1, sizing.budgetBytes(), sizing.chunkBytes(), sizing.extentBytes()),
                task.libraryBytes(),
                room.platformBytes(),
                Math.min(MAX_COPY_BYTES, sizing.budgetBytes()),
                room.givenSplitBytes());
    }

    private boolean isLocal() {
        return slots > 0;
    }

    /** For the mappers of a shuffle, whose output should fit the platform's sort buffer. */
    public long splitBytes(long inputBytes) {
        if (givenSplitBytes > 0) {
            return givenSplitBytes;
        }
        return isLocal()
                ? Math.max(Math.min(SLOT_SPLIT_BYTES, platformBytes / 2), inputBytes / slots / MAX_MAPPERS_PER_SLOT)
                : clusterSplitBytes(inputBytes);
    }

    public static long clusterSplitBytes(long inputBytes) {
        return (inputBytes / MAX_MAPPERS / CLUSTER_SPLIT_BYTES + 1) * CLUSTER_SPLIT_BYTES;
    }

    /** For mappers that each load the copied tables, so that fewer are better. */
    public long lookupSplitBytes(long inputBytes) {
        return isLocal() && givenSplitBytes == 0
                ? Math.max(LEAST_REDUCER_BYTES, inputBytes / slots + 1)
                : splitBytes(inputBytes);
    }

    /** Files of joined rows are not cut, so they are no larger than one mapper should read. */
    public long joinedFileBytes() {
        return splitBytes(0);
    }

    public int reducersFor(long shuffleBytes) {
        if (!isLocal()) {
            return (int) Math.min(MAX_REDUCERS, shuffleBytes / CLUSTER_REDUCER_BYTES + 1);
        }
        // Whole waves of reducers whose input stays in memory.
        long waves = Math.min(MAX_REDUCERS_PER_SLOT, shuffleBytes / slots / (platformBytes / 2) + 1);
        return (int) Math.min(waves * slots, shuffleBytes / LEAST_REDUCER_BYTES + 1);
    }
}

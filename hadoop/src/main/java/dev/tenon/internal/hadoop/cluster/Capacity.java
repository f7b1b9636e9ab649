package dev.tenon.internal.hadoop.cluster;

import dev.tenon.UsageException;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.TaskType;

/**
 * How large tasks are, and how many a job should have. Finding it contacts no cluster.
 *
 * @param slots how many tasks the local runner runs at once, or 0 on a cluster
 * @param hadoopBytes what Hadoop's own sort or shuffle buffer may take in one task
 * @param copyBytes what the copied tables of one job may take. The driver holds them too.
 * @param givenSplitBytes the user's size of a split, or 0
 */
public record Capacity(
        int slots, Sizing sizing, long libraryBytes, long hadoopBytes, long copyBytes, long givenSplitBytes) {
    private static final String SPLIT_PROPERTY = "mapreduce.input.fileinputformat.split.maxsize";
    /** Shares of a heap. The rest is the collector's room to work in. */
    private static final double TENON_SHARE = 0.4;

    private static final double HADOOP_SHARE = 0.3;
    private static final long LEAST_SLOT_BYTES = 128 << 20;
    /** With larger buffers than this, the local runner spends longer clearing them than it saves. */
    private static final long MAX_HADOOP_BYTES = 256 << 20;

    private static final long MAX_COPY_BYTES = 1 << 30;
    private static final long LOCAL_SPLIT_BYTES = 64 << 20;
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

    public static Capacity of(JobConf configuration, Plan plan, Resources resources) {
        boolean isLocal = configuration
                .get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
                .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
        long ownHeap = Runtime.getRuntime().maxMemory();
        int slots = isLocal ? (int) Math.max(1, Math.min(resources.threads, ownHeap / LEAST_SLOT_BYTES - 1)) : 0;
        // The local runner's tasks share their heap with the driver.
        long heap = isLocal
                ? ownHeap / (slots + 1)
                : Math.min(heapOf(configuration, TaskType.MAP), heapOf(configuration, TaskType.REDUCE));
        Resources task = resources.copy();
        task.bufferBytes = Math.min(resources.bufferBytes, (long) (heap * TENON_SHARE));
        task.threads = 1;
        Sizing sizing = Job.sizing(plan, task);
        return new Capacity(
                slots,
                new Sizing(1, sizing.budgetBytes(), sizing.chunkBytes(), sizing.extentBytes()),
                task.libraryBytes(),
                Math.min(Math.min(MAX_HADOOP_BYTES, resources.bufferBytes), (long) (heap * HADOOP_SHARE)),
                Math.min(MAX_COPY_BYTES, sizing.budgetBytes()),
                givenSplitBytes(configuration));
    }

    private static long heapOf(JobConf configuration, TaskType type) {
        return (long) JobConf.parseMaximumHeapSizeMB(configuration.getTaskJavaOpts(type)) << 20;
    }

    private static long givenSplitBytes(Configuration configuration) {
        try {
            return Math.max(0, configuration.getLongBytes(SPLIT_PROPERTY, 0));
        } catch (IllegalArgumentException e) {
            throw new UsageException(SPLIT_PROPERTY + " must be a size, such as 134217728 or 128m");
        }
    }

    public boolean isLocal() {
        return slots > 0;
    }

    /** For the mappers of a shuffle, whose output should fit Hadoop's sort buffer. */
    public long splitBytes(long inputBytes) {
        if (givenSplitBytes > 0) {
            return givenSplitBytes;
        }
        return isLocal()
                ? Math.max(Math.min(LOCAL_SPLIT_BYTES, hadoopBytes / 2), inputBytes / slots / MAX_MAPPERS_PER_SLOT)
                : (inputBytes / MAX_MAPPERS / CLUSTER_SPLIT_BYTES + 1) * CLUSTER_SPLIT_BYTES;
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
        long waves = Math.min(MAX_REDUCERS_PER_SLOT, shuffleBytes / slots / (hadoopBytes / 2) + 1);
        return (int) Math.min(waves * slots, shuffleBytes / LEAST_REDUCER_BYTES + 1);
    }
}

package dev.tenon.internal.hadoop.cluster;

import dev.tenon.Engine;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.cluster.Room;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.hadoop.fs.Configurations;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.words.Words;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** The configured cluster, or else Hadoop's local runner. Only {@link #open} contacts it. */
public final class MapReduce implements Platform {
    /** Shares of a heap. The rest is the collector's room to work in. */
    private static final double TENON_SHARE = 0.4;

    private static final double HADOOP_SHARE = 0.3;
    private static final long LEAST_SLOT_BYTES = 128 << 20;

    /** With larger buffers than this, the local runner spends longer clearing them than it saves. */
    private static final long MAX_HADOOP_BYTES = 256 << 20;

    private final JobConf configuration;
    private final boolean isLocal;
    private final Resources resources;
    private final Room room;

    public MapReduce(Resources resources) {
        this.resources = resources;
        configuration = Configurations.load(resources.hadoopSettings);
        isLocal = configuration
                .get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
                .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
        long ownHeap = Runtime.getRuntime().maxMemory();
        int slots = isLocal ? (int) Math.max(1, Math.min(resources.threads, ownHeap / LEAST_SLOT_BYTES - 1)) : 0;
        // The local runner's tasks share their heap with the driver.
        long heap = isLocal ? ownHeap / (slots + 1) : Math.min(heapOf(TaskType.MAP), heapOf(TaskType.REDUCE));
        room = new Room(
                slots,
                (long) (heap * TENON_SHARE),
                Math.min(Math.min(MAX_HADOOP_BYTES, resources.bufferBytes), (long) (heap * HADOOP_SHARE)),
                Configurations.splitBytes(configuration));
    }

    private long heapOf(TaskType type) {
        return (long) JobConf.parseMaximumHeapSizeMB(configuration.getTaskJavaOpts(type)) << 20;
    }

    @Override
    public Engine engine() {
        return Engine.HADOOP;
    }

    @Override
    public String description() {
        return isLocal
                ? "MapReduce on Hadoop's local runner, with " + Words.count(room.slots(), "task") + " at a time and"
                : "MapReduce on the cluster, with";
    }

    @Override
    public Room room() {
        return room;
    }

    @Override
    public @Nullable String setting(String key) {
        return configuration.getTrimmed(key);
    }

    @Override
    public Cluster open(Inputs inputs, Destination output) {
        return isLocal
                ? new LocalRunner(configuration, room, resources, inputs)
                : new RemoteCluster(configuration, room, resources, inputs);
    }
}

package dev.tenon.internal.spark;

import dev.tenon.Engine;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.cluster.Room;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.hadoop.fs.Configurations;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** A Spark application, and the room that its executors have for a task. */
final class Spark implements Platform {
    /** Spark keeps this much of a heap, and {@code spark.memory.fraction} of the rest, for itself. */
    private static final long RESERVED_BYTES = 300 << 20;

    /** Of what Spark leaves. The rest is for the libraries of formats. */
    private static final double TENON_SHARE = 0.8;

    /** A reducer's blocks are objects on the heap, and more than this of them keeps the collector busy. */
    private static final long MAX_SHUFFLE_BYTES = 256 << 20;

    private final JavaSparkContext context;
    private final SparkConf configuration;
    private final Map<String, String> settings;
    private final Configuration hadoop;
    private final Resources resources;
    private final Room room;

    Spark(Resources resources) {
        this.resources = resources;
        context = Contexts.getOrStart(resources.hadoopSettings);
        configuration = context.getConf();
        settings = Contexts.hadoopSettings(context, resources.hadoopSettings);
        hadoop = Configurations.load(settings);

        boolean isLocal = context.isLocal();
        int cores = isLocal ? context.defaultParallelism() : executorCores();
        int tasks = Math.max(1, cores / configuration.getInt("spark.task.cpus", 1));
        long heapBytes = isLocal
                ? Runtime.getRuntime().maxMemory()
                : configuration.getSizeAsMb("spark.executor.memory", "1g") << 20;
        long usableBytes = Math.max(heapBytes / 4, heapBytes - RESERVED_BYTES);
        double sparkShare = configuration.getDouble("spark.memory.fraction", 0.6);
        room = new Room(
                isLocal ? tasks : 0,
                // In one process, the driver holds the copied tables too.
                (long) (usableBytes * (1 - sparkShare) * TENON_SHARE / (isLocal ? tasks + 1 : tasks)),
                Math.min(MAX_SHUFFLE_BYTES, (long) (usableBytes * sparkShare / tasks)),
                Configurations.splitBytes(hadoop));
    }

    /** Unless it is told otherwise, a standalone worker gives an executor all its cores. */
    private int executorCores() {
        int given = configuration.getInt("spark.executor.cores", 0);
        if (given > 0 || !context.master().matches("(spark://|local-cluster).*")) {
            return Math.max(1, given);
        }
        try {
            return context.parallelize(List.of(0), 1)
                    .map(unused -> Runtime.getRuntime().availableProcessors())
                    .first();
        } catch (Exception e) {
            throw Failures.of("Spark could not start", e);
        }
    }

    @Override
    public Engine engine() {
        return Engine.SPARK;
    }

    @Override
    public String description() {
        return context.isLocal()
                ? "Spark in this process, with " + Words.count(room.slots(), "task") + " at a time and"
                : "Spark on the cluster, with";
    }

    @Override
    public Room room() {
        return room;
    }

    @Override
    public @Nullable String setting(String key) {
        return hadoop.getTrimmed(key, configuration.get("spark." + key, null));
    }

    @Override
    public Cluster open(Inputs inputs, Destination output) {
        return new SparkCluster(
                context, hadoop, settings, setting(SparkCluster.STAGING_PROPERTY), resources, inputs, output);
    }
}

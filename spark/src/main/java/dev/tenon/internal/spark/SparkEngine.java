package dev.tenon.internal.spark;

import dev.tenon.Engine;
import dev.tenon.UsageException;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.driver.ClusterEngine;
import dev.tenon.internal.planning.request.Resources;

/** Runs plans as Spark jobs, in the process's Spark context. It starts one if there is none, and leaves it running. */
public final class SparkEngine extends ClusterEngine {
    @Override
    public Engine engine() {
        return Engine.SPARK;
    }

    @Override
    protected Platform platform(Resources resources) {
        if (SparkEngine.class.getResource("/org/apache/spark/SparkContext.class") == null) {
            throw new UsageException("the Spark engine needs Spark. Run spark-submit tenon-spark.jar");
        }
        return new Spark(resources);
    }
}

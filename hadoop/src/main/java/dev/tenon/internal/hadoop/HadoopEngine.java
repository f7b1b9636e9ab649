package dev.tenon.internal.hadoop;

import dev.tenon.Engine;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.driver.ClusterEngine;
import dev.tenon.internal.hadoop.cluster.MapReduce;
import dev.tenon.internal.planning.request.Resources;

/** Runs plans as MapReduce jobs: on the configured cluster, or else on Hadoop's local runner. */
public final class HadoopEngine extends ClusterEngine {
    @Override
    public Engine engine() {
        return Engine.HADOOP;
    }

    @Override
    protected Platform platform(Resources resources) {
        return new MapReduce(resources);
    }
}

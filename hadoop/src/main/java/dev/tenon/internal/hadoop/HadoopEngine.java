package dev.tenon.internal.hadoop;

import dev.tenon.Engine;
import dev.tenon.internal.distributed.driver.Driver;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.hadoop.cluster.MapReduce;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import java.util.List;

/** Runs plans as MapReduce jobs: on the configured cluster, or else on Hadoop's local runner. */
public final class HadoopEngine implements JoinEngine {
    @Override
    public Engine engine() {
        return Engine.HADOOP;
    }

    @Override
    public Outcome run(Job job) {
        return Driver.execute(job, new MapReduce(job.plan(), job.resources()));
    }

    @Override
    public List<String> describe(Plan plan, Resources resources, Inputs inputs) {
        return Driver.describe(plan, resources, new MapReduce(plan, resources));
    }
}

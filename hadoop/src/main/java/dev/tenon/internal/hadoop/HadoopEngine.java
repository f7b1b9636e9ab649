package dev.tenon.internal.hadoop;

import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.hadoop.cluster.Capacity;
import dev.tenon.internal.hadoop.driver.HadoopExecution;
import dev.tenon.internal.hadoop.driver.Strategies;
import dev.tenon.internal.hadoop.fs.Configurations;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;

/** Runs plans as MapReduce jobs: on the configured cluster, or else on Hadoop's local runner. */
public final class HadoopEngine implements JoinEngine {
    @Override
    public Outcome run(Job job) {
        JobConf configuration = Configurations.load(job.resources().hadoopSettings);
        return HadoopExecution.execute(job, configuration, Capacity.of(configuration, job.plan(), job.resources()));
    }

    @Override
    public List<String> describe(Plan plan, Resources resources, Inputs inputs) {
        Capacity capacity = Capacity.of(Configurations.load(resources.hadoopSettings), plan, resources);
        return new Strategies(plan, resources, capacity).describe();
    }
}

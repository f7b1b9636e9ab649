package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.format.Surveyor;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import java.util.List;

/** An engine that runs plans as jobs on some {@link Platform}. */
public abstract class ClusterEngine implements JoinEngine {
    protected abstract Platform platform(Resources resources);

    @Override
    public final Outcome run(Job job) {
        Strategies.check(job.plan(), job.resources().strategy);
        job.control().beginPhase("waiting for the cluster", -1);
        return Driver.execute(job, platform(job.resources()));
    }

    @Override
    public final Surveyor surveyor(Resources resources, Inputs inputs, Destination output) {
        return new SurveyJobs(() -> platform(resources), resources, inputs, output);
    }

    @Override
    public final List<String> describe(Plan plan, Resources resources, Inputs inputs) {
        Platform platform = platform(resources);
        return new Strategies(plan, resources, Capacity.of(plan, resources, platform.room()))
                .describe(platform.description());
    }
}

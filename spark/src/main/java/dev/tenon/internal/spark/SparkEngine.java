package dev.tenon.internal.spark;

import dev.tenon.Engine;
import dev.tenon.UsageException;
import dev.tenon.internal.distributed.driver.Driver;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import java.util.List;

/** Runs plans as Spark jobs, in the process's Spark context. It starts one if there is none, and leaves it running. */
public final class SparkEngine implements JoinEngine {
    @Override
    public Engine engine() {
        return Engine.SPARK;
    }

    @Override
    public Outcome run(Job job) {
        requireSpark();
        job.control().beginPhase("waiting for Spark", -1);
        return Driver.execute(job, new Spark(job.plan(), job.resources()));
    }

    @Override
    public List<String> describe(Plan plan, Resources resources, Inputs inputs) {
        requireSpark();
        return Driver.describe(plan, resources, new Spark(plan, resources));
    }

    private static void requireSpark() {
        if (SparkEngine.class.getResource("/org/apache/spark/SparkContext.class") == null) {
            throw new UsageException("the Spark engine needs Spark. Run spark-submit tenon-spark.jar");
        }
    }
}

package dev.tenon.internal.distributed.driver;

import dev.tenon.Engine;
import dev.tenon.Strategy;
import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.task.BlockFiles;
import dev.tenon.internal.distributed.task.Channel;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.Outcome;

/** One run on a cluster: a job for each group of steps, one for a sort, and then the outputs. */
final class Driver {
    private final Job job;
    private final Plan plan;
    private final Engine engine;
    private final Capacity capacity;
    private final Strategies strategies;
    private final Splitter splitter;
    private final ShuffleTuner sampler;
    private final Jobs jobs;
    private final ReduceSide reduceSide;
    private final Totals totals;
    private final Choices choices = new Choices();

    private Driver(Job job, Platform platform, Cluster cluster, Outputs outputs) {
        this.job = job;
        this.plan = Staging.of(job.plan(), job.inputs(), cluster);
        this.engine = platform.engine();
        this.capacity = Capacity.of(plan, job.resources(), platform.room());
        this.strategies = new Strategies(plan, job.resources(), capacity);
        this.splitter = new Splitter(plan, job.inputs(), cluster);
        this.sampler = new ShuffleTuner(plan, job.inputs(), platform, capacity);
        this.jobs = new Jobs(job, plan, cluster, capacity, splitter, outputs.partFolders());
        this.reduceSide = new ReduceSide(plan, jobs, splitter, capacity, job.inputs(), cluster.folder());
        this.totals = new Totals(plan);
    }

    static Outcome execute(Job job, Platform platform) {
        Cluster cluster = platform.open(job.inputs(), job.output().staged().destination());
        try (Outputs outputs = new Outputs(job, cluster)) {
            Driver run = new Driver(job, platform, cluster, outputs);
            run.join();
            return run.complete(outputs);
        }
    }

    private void join() {
        JobInput left = JobInput.Table.of(plan, 0);
        if (plan.steps().isEmpty()) {
            totals.add(new MapSide(plan, jobs, splitter, capacity, job.control(), 0)
                    .join(left, "reading " + plan.tables().get(0).name()));
            choices.addMapSide("there is one table");
        }
        for (int step = 0; step < plan.steps().size(); ) {
            step = runJob(left, step) + 1;
            if (left instanceof JobInput.Joined used) {
                used.files().forEach(file -> BlockFiles.delete(file, job.inputs()));
            }
            left = new JobInput.Joined(totals.take(Channel.NEXT_JOB));
        }
        if (plan.sorts()) {
            Totals sorted = RangeSort.run(plan, totals, jobs, strategies, capacity, job.inputs());
            choices.addSort(sorted.reducerBytes);
            totals.add(sorted);
        }
    }

    /** Returns the last step that the job ran. */
    private int runJob(JobInput left, int step) {
        Strategies.Choice choice = strategies.choose(step, left.sizeBytes());
        if (choice.strategy() == Strategy.MAP_SIDE) {
            MapSide mapSide = new MapSide(plan, jobs, splitter, capacity, job.control(), step);
            int last = step + mapSide.copy(choice.lastStep()) - 1;
            if (last >= step) {
                totals.add(mapSide.join(left, phaseOf(step, last)));
                choices.addMapSide(choice.reason());
                return last;
            }
            choice = strategies.afterOverflow(step);
        }
        int last = choice.lastStep();
        int reducers = strategies.reducers(step, last, left.sizeBytes());
        Refinements refinements = step == last ? sampler.refine(left, step, reducers) : Refinements.NONE;
        Totals shuffled = reduceSide.join(left, step, last, reducers, refinements, phaseOf(step, last));
        choices.addReduceSide(choice.reason(), refinements, shuffled.reducerBytes);
        totals.add(shuffled);
        return last;
    }

    private String phaseOf(int step, int lastStep) {
        String right = plan.tables().get(step + 1).name();
        return "joining " + (step == 0 ? plan.tables().get(0).name() + " and " : "") + right
                + (step == lastStep ? "" : " and more");
    }

    private Outcome complete(Outputs outputs) {
        outputs.complete(totals, splitter);
        totals.report.addRowsWritten(outputs.rowsWritten());
        boolean complete = !totals.leftRowsUnjoined && !outputs.stoppedEarly();
        return new Outcome(
                totals.report,
                complete,
                outputs.readerHasGone(),
                outputs.firstRejects(),
                choices.execution(engine, totals.spilledBytes, jobs, splitter.wrongGuesses()));
    }
}

package dev.tenon.internal.hadoop.driver;

import dev.tenon.DataException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.cluster.Capacity;
import dev.tenon.internal.hadoop.cluster.Cluster;
import dev.tenon.internal.hadoop.cluster.RunningJob;
import dev.tenon.internal.hadoop.cluster.Submission;
import dev.tenon.internal.hadoop.mapreduce.JobFolder;
import dev.tenon.internal.hadoop.mapreduce.TaskSplit;
import dev.tenon.internal.hadoop.task.Channel;
import dev.tenon.internal.hadoop.task.JobSpec;
import dev.tenon.internal.hadoop.task.Serialized;
import dev.tenon.internal.hadoop.task.Task;
import dev.tenon.internal.hadoop.task.TaskHost;
import dev.tenon.internal.hadoop.task.TaskResult;
import dev.tenon.internal.hadoop.task.Work;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Runs the jobs of one join, and takes their tasks' results one at a time, in order, as they are committed. */
final class Jobs {
    private final Resources resources;
    private final Plan plan;
    private final Plan taskPlan;
    private final Cluster cluster;
    private final Capacity capacity;
    private final Splitter splitter;
    private final Map<Channel, String> partFolders;
    private final Storages storages;
    private final Control control;
    private int submitted;
    private int driverTasks;
    private long mappers;

    /** A job to run. The sides are read in this order, so their faults are reported in it. */
    record Order(String phase, Work work, List<JobInput> sides, long splitBytes) {
        long sizeBytes() {
            return sides.stream().mapToLong(JobInput::sizeBytes).sum();
        }
    }

    Jobs(Job join, Plan plan, Cluster cluster, Capacity capacity, Splitter splitter, Map<Channel, String> partFolders) {
        this.resources = join.resources();
        this.plan = plan;
        this.taskPlan = Staging.withFiles(plan, files -> files.subList(0, 1));
        this.cluster = cluster;
        this.capacity = capacity;
        this.splitter = splitter;
        this.partFolders = partFolders;
        this.storages = join.inputs().storages();
        this.control = join.control();
    }

    long mappers() {
        return mappers;
    }

    int submitted() {
        return submitted;
    }

    /** Does a task's work in the driver, for what is bounded by the size of a copied table. */
    TaskResult runHere(Work work, Consumer<Task> body) {
        TaskHost host =
                new TaskHost(storages, resources.tempFolder, resources.seams.spillFiles, UnaryOperator.identity());
        TaskResult result =
                new Task(specOf(work, cluster.folder()), "driver-" + driverTasks++, host, control).perform(body);
        splitter.prove(result);
        return result;
    }

    private JobSpec specOf(Work work, String folder) {
        return new JobSpec(
                taskPlan,
                work,
                capacity.sizing(),
                capacity.libraryBytes(),
                folder,
                partFolders,
                capacity.joinedFileBytes());
    }

    /** Runs a job until its splits are proven. */
    Totals run(Order order) {
        return splitter.healing(order.sides(), () -> runOnce(order, result -> {}));
    }

    /**
     * Shows each result to {@code observer} once it is proven.
     *
     * @throws TableSplits.WrongGuess after stopping the job
     */
    Totals runOnce(Order order, Consumer<TaskResult> observer) {
        Totals totals = new Totals(plan);
        TaskSplit[] splits = splitter.cut(order.sides(), order.splitBytes());
        if (splits.length == 0) {
            return totals;
        }
        JobFolder folder = new JobFolder(Entry.child(cluster.folder(), "job-" + submitted++));
        control.beginPhase(order.phase(), order.sizeBytes());
        mappers += splits.length;

        int reducers = order.work().reducers();
        try (RunningJob job = control.withCleanUp(() -> submit(order, folder, splits), RunningJob::close)) {
            Results results = new Results(job, folder, splits.length, reducers, storages, control);
            long undeliveredBytes = 0;
            for (int task = 0; task < splits.length + reducers && !totals.stoppedEarly; task++) {
                TaskResult result = results.await(task);
                splitter.prove(result);

                observer.accept(result);
                totals.add(result);
                undeliveredBytes += result.sentBytes - result.receivedBytes;
                if (task >= splits.length) {
                    totals.reducerBytes.add(result.receivedBytes);
                }
            }
            if (!totals.stoppedEarly) {
                results.awaitEnd();
                checkDelivered(undeliveredBytes);
            }
        }
        return totals;
    }

    /** If a mapper's node is lost, its counts are from its first attempt, and reducers may read a later one's rows. */
    private static void checkDelivered(long undeliveredBytes) {
        if (undeliveredBytes != 0) {
            throw new DataException("the reducers did not get the rows that the mappers counted."
                    + " An input may have changed while the job ran");
        }
    }

    private RunningJob submit(Order order, JobFolder folder, TaskSplit[] splits) {
        try {
            storages.of(folder.path()).createFolder(folder.path(), null);
        } catch (IOException e) {
            throw IoErrors.writing(folder.path(), e);
        }
        Serialized.write(specOf(order.work(), folder.path()), folder.spec(), storages);
        Serialized.write(splits, folder.splits(), storages);
        List<String> shared = new ArrayList<>(order.work().sharedFiles());
        shared.add(folder.spec());
        List<String> paths = new ArrayList<>(partFolders.values());
        taskPlan.tables()
                .forEach(
                        table -> paths.add(table.source().files().get(0).input().path()));
        long mapperBytes = Math.min(order.splitBytes(), order.sizeBytes());
        return cluster.submit(new Submission(
                "tenon: " + order.phase(), folder, mapperBytes, order.work().reducers(), shared, paths));
    }
}

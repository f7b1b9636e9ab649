package dev.tenon.internal.distributed.driver;

import dev.tenon.DataException;
import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.Channel;
import dev.tenon.internal.distributed.task.JobSpec;
import dev.tenon.internal.distributed.task.PartFolder;
import dev.tenon.internal.distributed.task.Task;
import dev.tenon.internal.distributed.task.TaskHost;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.distributed.task.Work;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs the jobs of one join, and takes their tasks' results one at a time, in order, as they are committed. */
final class Jobs {
    private final Resources resources;
    private final Plan plan;
    private final Plan taskPlan;
    private final Cluster cluster;
    private final Capacity capacity;
    private final Splitter splitter;
    private final Map<Channel, PartFolder> partFolders;
    private final Inputs inputs;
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

    Jobs(
            Job join,
            Plan plan,
            Cluster cluster,
            Capacity capacity,
            Splitter splitter,
            Map<Channel, PartFolder> partFolders) {
        this.resources = join.resources();
        this.plan = plan;
        this.taskPlan = Staging.withFiles(plan, files -> List.of(files.get(0).withOnlyParts(0, 1)));
        this.cluster = cluster;
        this.capacity = capacity;
        this.splitter = splitter;
        this.partFolders = partFolders;
        this.inputs = join.inputs();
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
        TaskHost host = new TaskHost(inputs.storages(), resources.tempFolder, resources.seams.spillFiles);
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
        List<Submission.Mapper> splits = splitter.cut(order.sides(), order.splitBytes());
        if (splits.isEmpty()) {
            return totals;
        }
        String folder = Entry.child(cluster.folder(), "job-" + submitted++);
        control.beginPhase(order.phase(), order.sizeBytes());
        mappers += splits.size();

        int tasks = splits.size() + order.work().reducers();
        try (JobWatch job = new JobWatch(cluster, submission(order, folder, splits), inputs)) {
            long undeliveredBytes = 0;
            for (int task = 0; task < tasks && !totals.stoppedEarly; task++) {
                TaskResult result = job.await(task);
                splitter.prove(result);

                observer.accept(result);
                totals.add(result);
                undeliveredBytes += result.sentBytes - result.receivedBytes;
                if (task >= splits.size()) {
                    totals.reducerBytes.add(result.receivedBytes);
                }
            }
            if (!totals.stoppedEarly) {
                job.awaitEnd();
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

    private Submission submission(Order order, String folder, List<Submission.Mapper> splits) {
        List<String> paths = new ArrayList<>();
        partFolders.values().forEach(parts -> paths.add(parts.path()));
        taskPlan.tables()
                .forEach(
                        table -> paths.add(table.source().files().get(0).input().path()));
        long mapperBytes = Math.min(order.splitBytes(), order.sizeBytes());
        return new Submission("tenon: " + order.phase(), specOf(order.work(), folder), splits, mapperBytes, paths);
    }
}

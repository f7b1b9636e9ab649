package dev.tenon.internal.hadoop.driver;

import dev.tenon.Progress;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.cluster.RunningJob;
import dev.tenon.internal.hadoop.mapreduce.JobFolder;
import dev.tenon.internal.hadoop.task.Serialized;
import dev.tenon.internal.hadoop.task.TaskResult;
import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskType;

/** Waits for what the tasks of one job commit. Tasks are numbered through the mappers and on through the reducers. */
final class Results {
    private final RunningJob job;
    private final JobFolder folder;
    private final int mappers;
    private final int reducers;
    private final Storages storages;
    private final Control control;
    private RunningJob.State state = RunningJob.State.RUNNING;

    Results(RunningJob job, JobFolder folder, int mappers, int reducers, Storages storages, Control control) {
        this.job = job;
        this.folder = folder;
        this.mappers = mappers;
        this.reducers = reducers;
        this.storages = storages;
        this.control = control;
    }

    TaskResult await(int task) {
        String path =
                task < mappers ? folder.result(TaskType.MAP, task) : folder.result(TaskType.REDUCE, task - mappers);
        while (!exists(path)) {
            if (state != RunningJob.State.RUNNING) {
                throw job.failure();
            }
            poll(task);
        }
        return Serialized.read(TaskResult.class, path, storages);
    }

    void awaitEnd() {
        while (state == RunningJob.State.RUNNING) {
            poll(mappers + reducers);
        }
        if (state == RunningJob.State.FAILED) {
            throw job.failure();
        }
    }

    private void poll(int tasksDone) {
        state = job.poll();
        control.check();
        Progress shown = control.progress();
        double share = Math.max(job.progress(), (double) tasksDone / (mappers + reducers));
        control.advance(Math.max(0, (long) (share * shown.totalBytes()) - shown.doneBytes()));
    }

    private boolean exists(String path) {
        try {
            return storages.of(path).stat(path) != null;
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }
}

package dev.tenon.internal.hadoop.cluster;

import dev.tenon.TenonException;
import dev.tenon.internal.distributed.cluster.RunningJob;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.mapreduce.JobFolder;
import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** A MapReduce job, whose tasks commit their results to its folder. */
abstract class HadoopJob implements RunningJob {
    enum State {
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    final JobFolder folder;
    final Storages storages;
    private final int mappers;
    private State state = State.RUNNING;

    HadoopJob(Submission submission, Storages storages) {
        this.folder = new JobFolder(submission.program().folder());
        this.storages = storages;
        this.mappers = submission.mappers().size();
    }

    /** Waits a little, and then tells. */
    abstract State pollState();

    /** For a job that failed: what the task that ended it threw, or else what Hadoop says. */
    abstract TenonException failure();

    @Override
    public final @Nullable TaskResult poll(int task) {
        String path =
                task < mappers ? folder.result(TaskType.MAP, task) : folder.result(TaskType.REDUCE, task - mappers);
        if (exists(path)) {
            return Serialized.read(TaskResult.class, path, storages);
        }
        if (state != State.RUNNING) {
            throw failure();
        }
        state = pollState();
        return null;
    }

    @Override
    public final boolean pollEnd() {
        if (state == State.FAILED) {
            throw failure();
        }
        if (state == State.RUNNING) {
            state = pollState();
        }
        return state == State.SUCCEEDED;
    }

    private boolean exists(String path) {
        try {
            return storages.of(path).stat(path) != null;
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }
}

package dev.tenon.internal.distributed.cluster;

import dev.tenon.internal.distributed.task.TaskResult;
import org.jspecify.annotations.Nullable;

/** A job that has been submitted. Its tasks are numbered through the mappers and on through the reducers. */
public interface RunningJob extends AutoCloseable {
    /**
     * The result of one attempt that has succeeded, or null after a short wait if there is none yet. Results are asked
     * for in order, and each is taken once.
     *
     * @throws dev.tenon.TenonException if the job has failed without it
     */
    @Nullable
    TaskResult poll(int task);

    /**
     * Whether the whole job has succeeded. It may wait a little.
     *
     * @throws dev.tenon.TenonException if it has failed
     */
    boolean pollEnd();

    /** From 0 to 1, as of the last poll. It is 0 if the cluster cannot say. */
    double progress();

    /** Stops the job if it still runs, and waits for its tasks to end. Any thread may call it, any number of times. */
    @Override
    void close();
}

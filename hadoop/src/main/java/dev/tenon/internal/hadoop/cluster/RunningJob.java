package dev.tenon.internal.hadoop.cluster;

/** A job that has been submitted. */
public interface RunningJob extends AutoCloseable {
    enum State {
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    /** Waits a little, and then tells. */
    State poll();

    /** From 0 to 1, as of the last poll. It is 0 if Hadoop cannot say. */
    double progress();

    /** What Hadoop says of a job that failed. */
    String failure();

    /** Stops the job if it still runs, and waits for its tasks to end. Any thread may call it, any number of times. */
    @Override
    void close();
}

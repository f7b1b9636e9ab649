package dev.tenon.internal.hadoop.cluster;

import dev.tenon.CancelledException;
import dev.tenon.internal.io.IoErrors;
import dev.tenon.internal.io.Storage;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** A job on a cluster. */
final class RemoteJob implements RunningJob {
    private static final long POLL_MILLIS = 250;
    private static final int POLLS_AFTER_KILL = 40;

    private final Job job;
    private final Storage storage;
    private volatile boolean ended;
    private double progress;
    private String failure = "";

    RemoteJob(Job job, Storage storage) {
        this.job = job;
        this.storage = storage;
    }

    @Override
    public State poll() {
        Pauses.pause(POLL_MILLIS);
        try {
            JobStatus status = job.getStatus();
            boolean hasReducers = job.getNumReduceTasks() > 0;
            progress =
                    hasReducers ? (status.getMapProgress() + status.getReduceProgress()) / 2 : status.getMapProgress();
            if (!status.isJobComplete()) {
                return State.RUNNING;
            }
            ended = true;
            failure = status.getState() == JobStatus.State.KILLED
                    ? "it was killed"
                    : String.valueOf(status.getFailureInfo())
                            .strip()
                            .lines()
                            .findFirst()
                            .orElse("no reason was given");
            return status.getState() == JobStatus.State.SUCCEEDED ? State.SUCCEEDED : State.FAILED;
        } catch (IOException e) {
            failure = "the cluster no longer answers: " + IoErrors.reasonOf(e);
            return State.FAILED;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
    }

    @Override
    public double progress() {
        return progress;
    }

    @Override
    public String failure() {
        return failure + ". See " + job.getTrackingURL();
    }

    @Override
    public synchronized void close() {
        if (ended) {
            return;
        }
        Pauses.ignoringInterrupt(() -> {
            IoErrors.closeQuietly(job::killJob);
            int polls = 0;
            while (!ended && polls < POLLS_AFTER_KILL && poll() == State.RUNNING) {
                polls++;
            }
            ended = true;
            // An application master that is killed before it starts leaves the job's files behind.
            IoErrors.closeQuietly(() -> storage.delete(job.getConfiguration().get(MRJobConfig.MAPREDUCE_JOB_DIR)));
        });
    }
}

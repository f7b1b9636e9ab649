package dev.tenon.internal.hadoop.cluster;

import static java.util.stream.Collectors.joining;

import dev.tenon.DataException;
import dev.tenon.TenonException;
import dev.tenon.internal.distributed.cluster.Pauses;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** A job on a cluster. */
final class RemoteJob extends HadoopJob {
    private static final long POLL_MILLIS = 250;
    private static final int POLLS_AFTER_KILL = 40;
    /** Hadoop's diagnostics go on with stack traces and the ends of logs. */
    private static final int SHOWN_LINES = 3;

    private static final Set<TaskCompletionEvent.Status> FAILED_ATTEMPT =
            EnumSet.of(TaskCompletionEvent.Status.FAILED, TaskCompletionEvent.Status.TIPFAILED);

    private final Job job;
    private volatile boolean ended;
    private boolean closed;
    private double progress;
    private String reason = "";

    RemoteJob(Job job, Submission submission, Storages storages) {
        super(submission, storages);
        this.job = job;
    }

    @Override
    State pollState() {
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
            reason = status.getState() == JobStatus.State.KILLED
                    ? "it was killed"
                    : Objects.requireNonNullElse(status.getFailureInfo(), "");
            return status.getState() == JobStatus.State.SUCCEEDED ? State.SUCCEEDED : State.FAILED;
        } catch (IOException e) {
            reason = "the cluster no longer answers: " + IoErrors.reasonOf(e);
            return State.FAILED;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return State.RUNNING;
        }
    }

    @Override
    public double progress() {
        return progress;
    }

    @Override
    TenonException failure() {
        try {
            Optional<TaskAttemptID> attempt = fatalAttempt();
            if (attempt.isPresent()) {
                return failureOf(attempt.get());
            }
        } catch (IOException e) {
            // The application master has gone, and no history server answers for it.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return quoting(reason);
    }

    /** The last attempt of the task that Hadoop blames. Other failed attempts may have been made good. */
    private Optional<TaskAttemptID> fatalAttempt() throws IOException, InterruptedException {
        if (!reason.contains("task_")) {
            return Optional.empty();
        }
        return Stream.of(job.getTaskCompletionEvents(0, Integer.MAX_VALUE))
                .filter(event -> FAILED_ATTEMPT.contains(event.getStatus()))
                .map(TaskCompletionEvent::getTaskAttemptId)
                .filter(attempt -> reason.contains(attempt.getTaskID().toString()))
                .reduce((earlier, later) -> later);
    }

    private TenonException failureOf(TaskAttemptID attempt) throws IOException, InterruptedException {
        try {
            return Failures.ofTask(Serialized.read(Throwable.class, folder.failure(attempt), storages));
        } catch (DataException diedWithoutAWord) {
            return quoting(attempt + ": " + String.join("\n", job.getTaskDiagnostics(attempt)));
        }
    }

    private DataException quoting(String diagnostics) {
        String start = diagnostics
                .replaceAll("\\[\\d{4}-[-\\d :.]+]", "")
                .lines()
                .map(line -> line.strip().replaceFirst("\\.$", ""))
                .filter(line -> !line.isEmpty() && !line.startsWith("at "))
                .limit(SHOWN_LINES)
                .collect(joining(". "));
        return Failures.ofJob((start.isEmpty() ? "no reason was given" : start) + ". See " + job.getTrackingURL());
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        Pauses.ignoringInterrupt(() -> {
            if (!ended) {
                IoErrors.closeQuietly(job::killJob);
            }
            int polls = 0;
            while (!ended && polls < POLLS_AFTER_KILL && pollState() == State.RUNNING) {
                polls++;
            }
            // An application master that is killed, or never starts, leaves the job's files behind.
            String files = job.getConfiguration().get(MRJobConfig.MAPREDUCE_JOB_DIR);
            IoErrors.closeQuietly(() -> storages.of(files).delete(files));
        });
    }
}

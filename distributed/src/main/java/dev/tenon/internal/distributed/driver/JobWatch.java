package dev.tenon.internal.distributed.driver;

import dev.tenon.Progress;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.RunningJob;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import java.io.IOException;

/** Starts a job, waits for its tasks, and shows how far they are. Closing it stops the job. */
final class JobWatch implements AutoCloseable {
    private final RunningJob job;
    private final int tasks;
    private final Control control;

    JobWatch(Cluster cluster, Submission submission, Inputs inputs) {
        this.control = inputs.control();
        this.tasks = submission.mappers().size() + submission.reducers();
        this.job = control.withCleanUp(() -> submit(cluster, submission, inputs.storages()), RunningJob::close);
    }

    private static RunningJob submit(Cluster cluster, Submission submission, Storages storages) {
        String folder = submission.program().folder();
        try {
            storages.of(folder).createFolder(folder, null);
        } catch (IOException e) {
            throw IoErrors.writing(folder, e);
        }
        return cluster.submit(submission);
    }

    TaskResult await(int task) {
        while (true) {
            TaskResult result = job.poll(task);
            if (result != null) {
                return result;
            }
            showProgress(Math.max(job.progress(), (double) task / tasks));
        }
    }

    void awaitEnd() {
        while (!job.pollEnd()) {
            showProgress(1);
        }
    }

    private void showProgress(double share) {
        control.check();
        Progress shown = control.progress();
        control.advance(Math.max(0, (long) (share * shown.totalBytes()) - shown.doneBytes()));
    }

    @Override
    public void close() {
        job.close();
    }
}

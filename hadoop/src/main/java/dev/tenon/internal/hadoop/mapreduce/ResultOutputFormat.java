package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.format.io.Storage;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** Commits an attempt by renaming its {@link TaskResult}. Tasks write their own files, and only the driver publishes. */
public final class ResultOutputFormat extends NullOutputFormat<BytesWritable, ShuffleValue> {
    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext unused) {
        return new OutputCommitter() {
            @Override
            public void setupJob(JobContext job) {}

            @Override
            public void setupTask(TaskAttemptContext attempt) {
                InProcessJob job = InProcessJob.of(attempt.getConfiguration());
                if (job != null) {
                    job.checkRunning();
                }
            }

            @Override
            public boolean needsTaskCommit(TaskAttemptContext attempt) {
                return true;
            }

            @Override
            public void commitTask(TaskAttemptContext attempt) throws IOException {
                JobFolder folder = JobFolder.of(attempt.getConfiguration());
                String committed = folder.result(attempt.getTaskAttemptID().getTaskType(), Attempt.numberOf(attempt));
                Storage storage = InProcessJob.hostOf(attempt.getConfiguration())
                        .storages()
                        .of(committed);
                // A mapper runs again if its node is lost, and the driver may be reading its first result.
                if (storage.stat(committed) == null) {
                    storage.rename(folder.uncommitted(attempt), committed);
                }
            }

            @Override
            public void abortTask(TaskAttemptContext attempt) {}
        };
    }
}

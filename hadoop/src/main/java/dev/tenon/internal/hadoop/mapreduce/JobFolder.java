package dev.tenon.internal.hadoop.mapreduce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.format.io.Entry;
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;

/** The folder through which a job's driver and tasks talk. */
public record JobFolder(String path) {
    private static final String PROPERTY = "tenon.job.folder";

    public static JobFolder of(Configuration configuration) {
        return new JobFolder(URLDecoder.decode(configuration.get(PROPERTY), UTF_8));
    }

    /** Encoded, since Hadoop expands variables in values and writes them as XML. */
    public void addTo(Configuration configuration) {
        configuration.set(PROPERTY, URLEncoder.encode(path, UTF_8));
    }

    /** The job's program. */
    public String spec() {
        return Entry.child(path, "tenon-spec");
    }

    /** An array of {@link TaskSplit}. */
    public String splits() {
        return Entry.child(path, "splits");
    }

    /** A committed {@link TaskResult}. */
    public String result(TaskType type, int task) {
        return Entry.child(path, "result-" + type + "-" + task);
    }

    /** What an attempt on a cluster threw. Hadoop would give the driver only its text. */
    public String failure(TaskAttemptID attempt) {
        return Entry.child(path, "failure-" + attempt);
    }

    String uncommitted(TaskAttemptContext attempt) {
        return Entry.child(path, attempt.getTaskAttemptID().toString());
    }
}

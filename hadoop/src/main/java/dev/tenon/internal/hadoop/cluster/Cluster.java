package dev.tenon.internal.hadoop.cluster;

import dev.tenon.internal.run.engine.Job;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** A place to run jobs, with a private folder that its tasks can reach. The folder is removed when the run ends. */
public sealed interface Cluster permits LocalRunner, RemoteCluster {
    static Cluster open(JobConf configuration, Capacity capacity, Job job) {
        return capacity.isLocal()
                ? new LocalRunner(configuration, capacity, job)
                : new RemoteCluster(configuration, capacity, job);
    }

    String folder();

    /** What tasks call one of the driver's files, or null if they cannot reach it. */
    @Nullable
    String pathForTasks(String path) throws IOException;

    /** The machines that store a stretch of a file. */
    List<String> hostsOf(String path, long offset, long lengthBytes);

    /** Starts a job whose spec and splits are in its folder. */
    RunningJob submit(Submission submission);
}

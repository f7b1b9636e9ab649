package dev.tenon.internal.distributed.cluster;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place to run jobs, with a private folder that its tasks can reach. The folder is removed when the run ends. */
public interface Cluster {
    String folder();

    /** What tasks call one of the driver's files, or null if they cannot reach it. */
    @Nullable
    String pathForTasks(String path) throws IOException;

    /** The machines that store a stretch of a file. */
    List<String> hostsOf(String path, long offset, long lengthBytes);

    /** Runs a mapper on each input, and the reducers on what they emit. */
    RunningJob submit(Submission submission);
}

package dev.tenon.internal.hadoop.cluster;

import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Room;
import dev.tenon.internal.distributed.cluster.RunningJob;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import dev.tenon.internal.hadoop.fs.SharedFiles;
import dev.tenon.internal.hadoop.mapreduce.JobFolder;
import dev.tenon.internal.planning.request.Resources;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** A cluster whose tasks run in other processes, as on YARN. */
final class RemoteCluster implements Cluster {
    private final JobConf configuration;
    private final Room room;
    private final Storage storage;
    private final Storages storages;
    private final Consumer<String> notices;
    private final String folder;

    RemoteCluster(JobConf base, Room room, Resources resources, Inputs inputs) {
        this.configuration = new JobConf(base);
        this.room = room;
        this.storage = new HadoopStorage(base);
        this.storages = inputs.storages();
        this.notices = resources.notices;
        inputs.control().beginPhase("waiting for the cluster", -1);
        Path staging = connect();
        JobJars.addTo(configuration);
        this.folder = inputs.control()
                .withCleanUp(() -> createFolderIn(staging), made -> IoErrors.closeQuietly(() -> storage.delete(made)));
    }

    /**
     * Returns Hadoop's staging folder, where the user is sure to be allowed to write. Hadoop waits many minutes for a
     * cluster that does not answer, and here, unlike in a submission, a cancellation need not wait with it.
     */
    private Path connect() {
        try {
            org.apache.hadoop.mapreduce.Cluster client = new org.apache.hadoop.mapreduce.Cluster(configuration);
            try {
                client.getClusterStatus();
                return JobSubmissionFiles.getStagingDir(client, configuration);
            } finally {
                client.close();
            }
        } catch (IOException | InterruptedException | IllegalArgumentException e) {
            throw Failures.ofSubmission(e);
        }
    }

    private String createFolderIn(Path staging) {
        try {
            return SharedFiles.createPrivateFolder(
                    Entry.child(staging.toString(), "tenon-" + UUID.randomUUID()), configuration);
        } catch (IOException e) {
            throw Failures.ofSubmission(e);
        }
    }

    @Override
    public String folder() {
        return folder;
    }

    @Override
    public @Nullable String pathForTasks(String path) throws IOException {
        String realPath = storages.of(path).realPath(path);
        return HadoopStorage.isLocal(realPath) || storages.hasOwnClient(path) ? null : realPath;
    }

    @Override
    public List<String> hostsOf(String path, long offset, long lengthBytes) {
        return SharedFiles.hostsOf(path, offset, lengthBytes, configuration);
    }

    @Override
    public RunningJob submit(Submission submission) {
        try {
            org.apache.hadoop.mapreduce.Job job = JobSetup.toJob(submission, configuration, room, storages);
            job.addCacheFile(new Path(JobFolder.of(job.getConfiguration()).spec()).toUri());
            for (String shared : submission.program().sharedFiles()) {
                job.addCacheFile(new Path(shared).toUri());
            }
            // On a secure cluster, tasks need a token for each file system that they use.
            Path[] systems = submission.paths().stream().map(Path::new).toArray(Path[]::new);
            TokenCache.obtainTokensForNamenodes(job.getCredentials(), systems, job.getConfiguration());
            job.submit();
            notices.accept("Hadoop job " + job.getJobID() + ": " + job.getTrackingURL());
            return new RemoteJob(job, submission, Storages.only(storage));
        } catch (IOException | InterruptedException | ClassNotFoundException | IllegalArgumentException e) {
            throw Failures.ofSubmission(e);
        }
    }
}

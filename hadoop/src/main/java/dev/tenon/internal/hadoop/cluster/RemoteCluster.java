package dev.tenon.internal.hadoop.cluster;

import dev.tenon.internal.engine.Job;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import dev.tenon.internal.io.IoErrors;
import dev.tenon.internal.io.Storage;
import dev.tenon.internal.io.Storages;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** A cluster whose tasks run in other processes, as on YARN. */
final class RemoteCluster implements Cluster {
    private static final FsPermission PRIVATE = new FsPermission("700");

    private final JobConf configuration;
    private final Capacity capacity;
    private final Storage storage;
    private final Storages storages;
    private final Consumer<String> notices;
    private final String folder;

    RemoteCluster(JobConf base, Capacity capacity, Job job) {
        this.configuration = new JobConf(base);
        this.capacity = capacity;
        this.storage = new HadoopStorage(base);
        this.storages = job.inputs().storages();
        this.notices = job.resources().notices;
        JobJars.addTo(configuration);
        this.folder = job.control()
                .withCleanUp(this::createFolder, made -> IoErrors.closeQuietly(() -> storage.delete(made)));
    }

    /** Beside Hadoop's own staging, where the user is sure to be allowed to write. */
    private String createFolder() {
        try {
            org.apache.hadoop.mapreduce.Cluster client = new org.apache.hadoop.mapreduce.Cluster(configuration);
            try {
                Path own =
                        new Path(JobSubmissionFiles.getStagingDir(client, configuration), "tenon-" + UUID.randomUUID());
                FileSystem system = own.getFileSystem(configuration);
                FileSystem.mkdirs(system, own, PRIVATE);
                return system.makeQualified(own).toString();
            } finally {
                client.close();
            }
        } catch (IOException | InterruptedException | IllegalArgumentException e) {
            throw Submission.refusal(e);
        }
    }

    @Override
    public String folder() {
        return folder;
    }

    @Override
    public @Nullable String pathForTasks(String path) throws IOException {
        String realPath = storages.of(path).realPath(path);
        return HadoopStorage.isLocal(realPath) ? null : realPath;
    }

    @Override
    public List<String> hostsOf(String path, long offset, long lengthBytes) {
        Path file = new Path(path);
        try {
            BlockLocation[] blocks =
                    file.getFileSystem(configuration).getFileBlockLocations(file, offset + lengthBytes / 2, 1);
            return blocks == null || blocks.length == 0 ? List.of() : List.of(blocks[0].getHosts());
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }

    @Override
    public RunningJob submit(Submission submission) {
        try {
            org.apache.hadoop.mapreduce.Job job = submission.toJob(configuration, capacity);
            for (String shared : submission.sharedFiles()) {
                job.addCacheFile(new Path(shared).toUri());
            }
            // On a secure cluster, tasks need a token for each file system that they use.
            Path[] systems = submission.paths().stream().map(Path::new).toArray(Path[]::new);
            TokenCache.obtainTokensForNamenodes(job.getCredentials(), systems, job.getConfiguration());
            job.submit();
            notices.accept("Hadoop job " + job.getJobID() + ": " + job.getTrackingURL());
            return new RemoteJob(job, storage);
        } catch (IOException | InterruptedException | ClassNotFoundException | IllegalArgumentException e) {
            throw Submission.refusal(e);
        }
    }
}

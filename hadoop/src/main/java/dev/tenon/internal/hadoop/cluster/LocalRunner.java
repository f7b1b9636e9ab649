package dev.tenon.internal.hadoop.cluster;

import dev.tenon.TenonException;
import dev.tenon.UsageException;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Pauses;
import dev.tenon.internal.distributed.cluster.Room;
import dev.tenon.internal.distributed.cluster.RunningJob;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.TaskHost;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.fs.Configurations;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import dev.tenon.internal.hadoop.fs.PlainLocalFileSystem;
import dev.tenon.internal.hadoop.fs.SharedFiles;
import dev.tenon.internal.hadoop.mapreduce.InProcessJob;
import dev.tenon.internal.hadoop.mapreduce.JobFolder;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Hadoop's local runner: real map, shuffle and reduce tasks, as threads of this process. */
final class LocalRunner implements Cluster {
    private static final long POLL_MILLIS = 5;

    private final JobConf configuration;
    private final Room room;
    private final TaskHost host;
    private final String folder;

    LocalRunner(JobConf base, Room room, Resources resources, Inputs inputs) {
        this.configuration = new JobConf(base);
        this.room = room;
        Storages storages = inputs.storages();
        Path own = inputs.control()
                .withCleanUp(
                        () -> createFolder(resources.tempFolder),
                        made -> SharedFiles.remove(pathOf(made, storages), storages));
        this.host = new TaskHost(storages, own, resources.seams.spillFiles);
        this.folder = pathOf(own, storages);
        keepFilesIn(own);
        shareMemory();
    }

    private static String pathOf(Path own, Storages storages) {
        return storages.isLocal(own.toString()) ? own.toString() : HadoopStorage.uriOf(own);
    }

    private static Path createFolder(Path tempFolder) {
        if (tempFolder.toAbsolutePath().toString().matches("(?s).*(,|\\$\\{|\\p{Cntrl}).*")) {
            throw new UsageException("Hadoop cannot keep its files in " + Words.quoted(tempFolder.toString())
                    + ", whose path has a comma or another mark of its settings. Choose a folder with --temp-dir");
        }
        try {
            return Files.createTempDirectory(tempFolder, ".tenon-").toAbsolutePath();
        } catch (IOException e) {
            throw IoErrors.writing(tempFolder.toString(), e);
        }
    }

    private void keepFilesIn(Path own) {
        configuration.set("hadoop.tmp.dir", own.toString());
        configuration.set(MRConfig.LOCAL_DIR, own.resolve("local").toString());
        configuration.set(
                "mapreduce.jobtracker.staging.root.dir", own.resolve("staging").toString());
        configuration.set("fs.file.impl", PlainLocalFileSystem.class.getName());
        // The cache is shared with whatever else in this process uses Hadoop.
        configuration.setBoolean("fs.file.impl.disable.cache", true);
    }

    private void shareMemory() {
        Configurations.suggest(configuration, "mapreduce.local.map.tasks.maximum", room.slots());
        Configurations.suggest(configuration, "mapreduce.local.reduce.tasks.maximum", room.slots());
        // Each reducer would otherwise plan on the whole heap, and write out what it had fetched before it began.
        Configurations.suggest(configuration, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, room.platformBytes());
        Configurations.suggest(configuration, MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, 1);
        Configurations.suggest(configuration, MRJobConfig.SHUFFLE_MERGE_PERCENT, 0.9);
        Configurations.suggest(configuration, MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 1);
    }

    @Override
    public String folder() {
        return folder;
    }

    @Override
    public String pathForTasks(String path) {
        return path;
    }

    @Override
    public List<String> hostsOf(String path, long offset, long lengthBytes) {
        return List.of();
    }

    @Override
    public RunningJob submit(Submission submission) {
        InProcessJob tasks =
                InProcessJob.open(new JobFolder(submission.program().folder()), host);
        try {
            org.apache.hadoop.mapreduce.Job job = JobSetup.toJob(submission, configuration, room, host.storages());
            job.submit();
            return new Running(job, tasks, submission, host.storages());
        } catch (IOException | InterruptedException | ClassNotFoundException | RuntimeException e) {
            tasks.close();
            throw Failures.ofSubmission(e);
        }
    }

    private static final class Running extends HadoopJob {
        private final org.apache.hadoop.mapreduce.Job job;
        private final InProcessJob tasks;

        Running(org.apache.hadoop.mapreduce.Job job, InProcessJob tasks, Submission submission, Storages storages) {
            super(submission, storages);
            this.job = job;
            this.tasks = tasks;
        }

        @Override
        State pollState() {
            Pauses.pause(POLL_MILLIS);
            try {
                return !job.isComplete() ? State.RUNNING : job.isSuccessful() ? State.SUCCEEDED : State.FAILED;
            } catch (IOException e) {
                return State.FAILED;
            }
        }

        /** The runner says that a phase is done whenever one of its tasks is. */
        @Override
        public double progress() {
            return 0;
        }

        @Override
        TenonException failure() {
            Throwable thrown = tasks.failure();
            return thrown != null
                    ? Failures.ofTask(thrown)
                    : Failures.ofJob(
                            "the local runner gives no reason, but --debug shows its log. Is there room in --temp-dir?");
        }

        @Override
        public void close() {
            tasks.stop();
            Pauses.ignoringInterrupt(() -> {
                while (pollState() == State.RUNNING) {
                    Thread.onSpinWait();
                }
            });
            tasks.close();
        }
    }
}

package dev.tenon.internal.spark;

import dev.tenon.CancelledException;
import dev.tenon.DataException;
import dev.tenon.internal.distributed.task.Mapping;
import dev.tenon.internal.distributed.task.Program;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.ShuffleKey;
import dev.tenon.internal.distributed.task.TaskHost;
import dev.tenon.internal.distributed.task.TaskInput;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.apache.spark.TaskContext;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Runs the tasks of one job on an executor.
 *
 * @param settings Hadoop's, for the file systems
 * @param tempFolder the driver's, if tasks run in its process
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Attempts(
        byte[] program,
        Map<String, String> settings,
        Copies copies,
        @Nullable String tempFolder,
        CollectionAccumulator<Done> done)
        implements Serializable {
    private static final long WATCH_MILLIS = 50;

    /** Where YARN, a standalone worker and Kubernetes list an executor's disks. */
    private static final List<String> DISK_VARIABLES = List.of("LOCAL_DIRS", "SPARK_EXECUTOR_DIRS", "SPARK_LOCAL_DIRS");

    /** An attempt at a task has left its {@link TaskResult} in a file. */
    record Done(int task, String resultPath) implements Serializable {}

    void map(byte[] serializedInput) {
        map(serializedInput, TaskContext.get(), new Control(), (key, value) -> {
            throw new IllegalStateException("the job has no shuffle");
        });
    }

    Iterator<Tuple2<byte[], byte[]>> mapToShuffle(byte[] serializedInput) {
        TaskContext context = TaskContext.get();
        return new PulledBlocks(context, (control, shuffle) -> map(serializedInput, context, control, shuffle));
    }

    private void map(byte[] serializedInput, TaskContext context, Control control, BiConsumer<byte[], byte[]> shuffle) {
        TaskInput input = Serialized.fromBytes(TaskInput.class, serializedInput);
        AtomicLong sequence = new AtomicLong();
        Mapping.Emitter emitter = (partition, block) ->
                shuffle.accept(ShuffleKey.of(partition, input, sequence.getAndIncrement()), SortedBlocks.pack(block));
        run(input.number(), context, control, (job, attempt) -> job.map(attempt, input, emitter));
    }

    void reduce(int mappers, Iterator<Tuple2<byte[], byte[]>> blocks) {
        TaskContext context = TaskContext.get();
        run(
                mappers + context.partitionId(),
                context,
                new Control(),
                (job, attempt) -> job.reduce(attempt, new SortedBlocks(blocks)));
    }

    private void run(
            int task, TaskContext context, Control control, BiFunction<Program, Program.Attempt, TaskResult> work) {
        Timer watch = stopWhenKilled(context, control);
        try {
            Program job = Serialized.fromBytes(Program.class, program);
            Storages storages = new Storages(new LocalStorage(), settings, /* plainPathsAreRemote= */ false);
            requireShared(job.folder(), storages);
            TaskHost host = new TaskHost(
                    storages, diskFor(context), UnaryOperator.identity(), path -> copies.open(path, storages));
            String name = "task-" + task + "-attempt-" + context.taskAttemptId();
            String path = Entry.child(job.folder(), name);
            Serialized.write(work.apply(job, new Program.Attempt(name, host, control)), path, storages);
            done.add(new Done(task, path));
        } finally {
            watch.cancel();
            control.cleanUp();
        }
    }

    /** Spark only marks a task that it kills. */
    private static Timer stopWhenKilled(TaskContext context, Control control) {
        Timer timer = new Timer("tenon-kill-watch", true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        if (context.isInterrupted()) {
                            control.stop(new CancelledException());
                        }
                    }
                },
                0,
                WATCH_MILLIS);
        return timer;
    }

    private static void requireShared(String folder, Storages storages) {
        try {
            if (HadoopStorage.isLocal(folder) && storages.of(folder).stat(folder) == null) {
                throw new DataException("Spark's executors cannot see " + folder + ". Name a folder that every machine"
                        + " can write to with -D " + SparkCluster.STAGING_PROPERTY + "=PATH");
            }
        } catch (IOException e) {
            throw IoErrors.reading(folder, e);
        }
    }

    private Path diskFor(TaskContext context) {
        if (tempFolder != null) {
            return Path.of(tempFolder);
        }
        String[] disks = DISK_VARIABLES.stream()
                .map(System::getenv)
                .filter(value -> value != null && !value.isEmpty())
                .findFirst()
                .orElse(System.getProperty("java.io.tmpdir"))
                .split("[," + File.pathSeparator + "]", -1);
        return Path.of(disks[(int) (context.taskAttemptId() % disks.length)]);
    }
}

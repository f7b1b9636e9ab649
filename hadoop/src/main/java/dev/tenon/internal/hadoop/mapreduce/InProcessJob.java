package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.CancelledException;
import dev.tenon.internal.distributed.task.TaskHost;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Lets the tasks of the local runner use their driver's files and be stopped by it. The runner's own way to kill a
 * job does not wait for its tasks, which then write into folders that have been removed.
 */
public final class InProcessJob implements AutoCloseable {
    private static final Map<JobFolder, InProcessJob> RUNNING = new ConcurrentHashMap<>();

    private final JobFolder folder;
    private final TaskHost host;
    private final Set<Control> tasks = new HashSet<>();
    private boolean stopped;
    private @Nullable Throwable failure;

    private InProcessJob(JobFolder folder, TaskHost host) {
        this.folder = folder;
        this.host = host;
    }

    public static InProcessJob open(JobFolder folder, TaskHost host) {
        InProcessJob job = new InProcessJob(folder, host);
        RUNNING.put(folder, job);
        return job;
    }

    static @Nullable InProcessJob of(Configuration configuration) {
        return RUNNING.get(JobFolder.of(configuration));
    }

    /** The driver's host in its own process, and else the container's. */
    static TaskHost hostOf(Configuration configuration) {
        InProcessJob job = of(configuration);
        if (job != null) {
            return job.host;
        }
        // The distributed cache links each file into the container's working folder.
        return new TaskHost(
                Storages.only(new HadoopStorage(configuration)),
                FileUtils.getTempDirectory().toPath(),
                UnaryOperator.identity(),
                shared -> Files.newInputStream(Path.of(Entry.nameOf(shared))));
    }

    synchronized void enter(Control task) {
        checkRunning();
        tasks.add(task);
    }

    synchronized void leave(Control task) {
        tasks.remove(task);
    }

    synchronized void checkRunning() {
        if (stopped) {
            throw new CancelledException();
        }
    }

    /** The local runner tries nothing twice, but would go on with the other tasks, and keeps no reason. */
    synchronized void fail(Throwable thrown) {
        if (!stopped) {
            failure = thrown;
            stop();
        }
    }

    /** What the first task to fail threw. */
    public synchronized @Nullable Throwable failure() {
        return failure;
    }

    /** Makes every task fail at its next block, and every later one at its start. */
    public synchronized void stop() {
        stopped = true;
        tasks.forEach(task -> task.stop(new CancelledException()));
    }

    @Override
    public void close() {
        RUNNING.remove(folder);
    }
}

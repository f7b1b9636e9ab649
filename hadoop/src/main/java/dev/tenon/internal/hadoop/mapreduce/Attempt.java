package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.CancelledException;
import dev.tenon.DataException;
import dev.tenon.internal.distributed.task.Program;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.TaskHost;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Storages;
import java.io.IOException;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Runs a task of a {@link Program} for Hadoop, and leaves its result to be committed. */
final class Attempt {
    private static final long HEARTBEAT_MILLIS = 1_000;

    private Attempt() {}

    /** It calls {@code heartbeat} from another thread: a large join may neither read nor write for minutes. */
    static void run(
            TaskAttemptContext context,
            Consumer<Control> heartbeat,
            BiFunction<Program, Program.Attempt, TaskResult> work) {
        Configuration configuration = context.getConfiguration();
        JobFolder folder = JobFolder.of(configuration);
        TaskHost host = InProcessJob.hostOf(configuration);
        InProcessJob inProcess = InProcessJob.of(configuration);
        Control control = new Control();
        Timer timer = new Timer("tenon-heartbeat", true);
        try {
            if (inProcess != null) {
                inProcess.enter(control);
            }
            timer.schedule(
                    new TimerTask() {
                        @Override
                        public void run() {
                            heartbeat.accept(control);
                        }
                    },
                    HEARTBEAT_MILLIS,
                    HEARTBEAT_MILLIS);
            Program program = Serialized.read(Program.class, folder.spec(), host.sharedFiles());
            TaskResult result = work.apply(
                    program, new Program.Attempt(context.getTaskAttemptID().toString(), host, control));
            Serialized.write(result, folder.uncommitted(context), host.storages());
        } catch (CancelledException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            if (inProcess != null) {
                inProcess.fail(e);
            } else {
                leaveFailure(e, folder.failure(context.getTaskAttemptID()), host.storages());
            }
            throw e;
        } finally {
            timer.cancel();
            if (inProcess != null) {
                inProcess.leave(control);
            }
            control.cleanUp();
        }
    }

    private static void leaveFailure(Throwable failure, String path, Storages storages) {
        try {
            Serialized.write(failure, path, storages);
        } catch (DataException e) {
            failure.addSuppressed(e);
        }
    }

    static int numberOf(TaskAttemptContext context) {
        return context.getTaskAttemptID().getTaskID().getId();
    }

    /** A failure of Hadoop's side of the shuffle, on its way through code that declares none. */
    static RuntimeException shuffleFailure(Exception cause) {
        if (cause instanceof IOException failure) {
            Throwable root = failure;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            return new DataException(null, 0, "Hadoop's shuffle failed: " + root.getMessage(), failure);
        }
        Thread.currentThread().interrupt();
        return new CancelledException();
    }
}

package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.flow.Control;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A join that runs in the background. Any thread may call any method. */
public final class RunningJoin {
    private final Control control;
    private final Thread thread;
    private volatile @Nullable JoinResult result;
    private volatile @Nullable Throwable failure;

    RunningJoin(Control control, Supplier<JoinResult> work) {
        this.control = control;
        this.thread = new Thread(
                () -> {
                    try {
                        result = work.get();
                    } catch (RuntimeException | Error e) {
                        failure = e;
                    }
                },
                "tenon-join");
        thread.start();
    }

    /** How far it has come. */
    public Progress progress() {
        return control.progress();
    }

    /** Stops it, unless it has finished, and removes its temporary files before it returns. */
    public void cancel() {
        control.cancel();
    }

    /** Waits at most this long, and returns whether it has ended. */
    public boolean awaitEnd(Duration timeout) {
        join(Math.max(1, timeout.toMillis()));
        return !thread.isAlive();
    }

    /**
     * Waits for the end. Interrupting the waiting thread cancels the join.
     *
     * @throws TenonException if it failed or was cancelled
     */
    public JoinResult await() {
        join(0);
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return requireNonNull(result);
    }

    private void join(long millis) {
        try {
            thread.join(millis);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    CancelledException interrupted() {
        cancel();
        Thread.currentThread().interrupt();
        return new CancelledException();
    }
}

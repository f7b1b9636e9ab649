package dev.tenon.internal.flow;

import dev.tenon.CancelledException;
import dev.tenon.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the threads of one run share: whether to stop, how far they are, and what to clean up. */
public final class Control {
    /** A waiting thread looks this often whether the run has stopped, so a failing one need not find and wake it. */
    private static final long POLL_MILLIS = 50;

    /** Room for a pipeline of many thousand steps. Only what is used takes memory. */
    private static final long STACK_BYTES = 128 << 20;

    private final AtomicReference<@Nullable Throwable> stopCause = new AtomicReference<>();
    private final AtomicLong doneBytes = new AtomicLong();
    private final Deque<Runnable> cleanUps = new ArrayDeque<>();
    private volatile Progress phase = new Progress("planning", 0, -1);

    /** Runs {@code task} with each number below {@code count} at once, and throws the first failure. */
    public void inParallel(int count, IntConsumer task) {
        if (count == 1) {
            task.accept(0);
            return;
        }
        List<Thread> threads = new ArrayList<>();
        try {
            for (int worker = 1; worker < count; worker++) {
                threads.add(start(task, worker));
            }
            runOrStop(task, 0);
        } finally {
            awaitAll(threads);
        }
        check();
    }

    /** Runs a task in a thread of its own, whose stack is as deep as a worker's, and waits for it. */
    public void onDeepStack(Runnable task) {
        awaitAll(List.of(start(worker -> task.run(), 0)));
        check();
    }

    private Thread start(IntConsumer task, int worker) {
        Thread thread = new Thread(null, () -> runOrStop(task, worker), "tenon-worker-" + worker, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void runOrStop(IntConsumer task, int worker) {
        try {
            task.accept(worker);
        } catch (RuntimeException | Error e) {
            stop(e);
        }
    }

    private void awaitAll(List<Thread> threads) {
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    stop(new CancelledException());
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Makes every later {@link #check} throw. The first cause wins. */
    public void stop(Throwable cause) {
        stopCause.compareAndSet(null, cause);
    }

    /** Lifts an early stop once its workers have ended, so that the outputs can be completed. */
    public void resume(StopEarly stop) {
        stopCause.compareAndSet(stop, null);
    }

    /** Cleans up after a failure whose workers have ended, so that the run can start again, unless it is cancelled. */
    public synchronized void restart() {
        stopCause.updateAndGet(cause -> cause instanceof CancelledException ? cause : null);
        cleanUp();
    }

    /** Throws if the run has stopped. Every loop calls it once a block. */
    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            stop(new CancelledException());
        }
        Throwable cause = stopCause.get();
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause != null) {
            throw (RuntimeException) cause;
        }
    }

    /** Waits on a monitor that the caller holds and tests in a loop. */
    @SuppressWarnings("WaitNotInLoop") // The loop is the caller's.
    public void await(Object monitor) {
        try {
            monitor.wait(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        check();
    }

    /** Starts a phase of {@code totalBytes}, or of -1 if its size is not known. */
    public void beginPhase(String name, long totalBytes) {
        doneBytes.set(0);
        phase = new Progress(name, 0, totalBytes);
    }

    public void advance(long bytes) {
        doneBytes.addAndGet(bytes);
    }

    public Progress progress() {
        Progress current = phase;
        return new Progress(current.phase(), doneBytes.get(), current.totalBytes());
    }

    /**
     * Does something that leaves a trace, and notes how to remove it. The two are one step, so that a cancellation from
     * another thread cannot come between them.
     */
    public synchronized <T> T withCleanUp(Supplier<T> action, Consumer<T> cleanUp) {
        checkNotCancelled();
        T trace = action.get();
        cleanUps.push(() -> cleanUp.accept(trace));
        return trace;
    }

    /** Runs a step that a cancellation must either prevent or let finish. */
    public synchronized void atomically(Runnable step) {
        checkNotCancelled();
        step.run();
    }

    public void checkNotCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancelledException();
        }
        if (stopCause.get() instanceof CancelledException cancelled) {
            throw cancelled;
        }
    }

    /** Stops the run and cleans up at once: a worker that waits for a pipe may never get round to it. */
    public synchronized void cancel() {
        stopCause.set(new CancelledException());
        cleanUp();
    }

    /** Runs the clean-ups, latest first. They must not throw. */
    public synchronized void cleanUp() {
        while (!cleanUps.isEmpty()) {
            cleanUps.pop().run();
        }
    }
}

package dev.tenon.internal.spark;

import dev.tenon.CancelledException;
import dev.tenon.internal.flow.Control;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Spark pulls a shuffle's records and a mapper pushes them, so the mapper has a thread of its own. */
final class PulledBlocks implements Iterator<Tuple2<byte[], byte[]>> {
    /** The threads swap this much at a time, so that neither is woken for each block. */
    private static final int BATCH_BYTES = 1 << 20;

    private final Control control = new Control();
    private final Deque<Tuple2<byte[], byte[]>> pushed = new ArrayDeque<>();
    private final Deque<Tuple2<byte[], byte[]>> pulled = new ArrayDeque<>();
    private long pushedBytes;
    private boolean hasEnded;
    private @Nullable Throwable failure;

    /** A mapper's work, which gives each key and value to the shuffle. */
    interface Mapper {
        void run(Control control, BiConsumer<byte[], byte[]> shuffle);
    }

    PulledBlocks(TaskContext context, Mapper mapper) {
        Thread thread = new Thread(
                () -> runToEnd(mapper),
                "tenon-mapper of " + Thread.currentThread().getName());
        thread.setDaemon(true);
        // Spark may stop pulling, as when its own disk is full.
        context.addTaskCompletionListener((TaskCompletionListener) ended -> control.stop(new CancelledException()));
        thread.start();
    }

    private void runToEnd(Mapper mapper) {
        try {
            mapper.run(control, this::push);
            end(null);
        } catch (Throwable e) {
            end(e);
        }
    }

    private synchronized void end(@Nullable Throwable thrown) {
        failure = thrown;
        hasEnded = true;
        notifyAll();
    }

    private synchronized void push(byte[] key, byte[] value) {
        while (pushedBytes >= BATCH_BYTES) {
            control.await(this);
        }
        pushed.add(new Tuple2<>(key, value));
        pushedBytes += value.length;
        if (pushedBytes >= BATCH_BYTES) {
            notifyAll();
        }
    }

    @Override
    public boolean hasNext() {
        if (pulled.isEmpty()) {
            pull();
        }
        return !pulled.isEmpty();
    }

    /** It does not ask {@link #control}, which also stops for what the mapper's result reports, such as a bad row. */
    private synchronized void pull() {
        try {
            while (pushedBytes < BATCH_BYTES && !hasEnded) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
        pulled.addAll(pushed);
        pushed.clear();
        pushedBytes = 0;
        notifyAll();
    }

    @Override
    public Tuple2<byte[], byte[]> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return pulled.remove();
    }
}

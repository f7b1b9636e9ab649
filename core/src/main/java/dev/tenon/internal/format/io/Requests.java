package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IOConsumer;

/** Threads for requests to an object store, each of which mostly waits. Callers limit how many they have under way. */
public final class Requests {
    private static final int AT_ONCE = 16;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "tenon-request");
        thread.setDaemon(true);
        return thread;
    });

    private Requests() {}

    public static <T> Future<T> start(Callable<T> request) {
        return THREADS.submit(request);
    }

    public static <T> T await(Future<T> request) throws IOException {
        try {
            return request.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        }
    }

    /**
     * Makes a request for each item, several at once, and begins no more after a failure. None is under way when it
     * returns or throws, even in a thread that is interrupted, as one that cleans up may be.
     */
    public static <T> void forEach(List<T> items, IOConsumer<T> request) throws IOException {
        AtomicInteger next = new AtomicInteger();
        Callable<Boolean> worker = () -> {
            try {
                for (int index = next.getAndIncrement(); index < items.size(); index = next.getAndIncrement()) {
                    request.accept(items.get(index));
                }
                return true;
            } finally {
                next.set(items.size());
            }
        };
        List<Future<Boolean>> workers = new ArrayList<>();
        while (workers.size() < Math.min(AT_ONCE, items.size())) {
            workers.add(start(worker));
        }
        boolean interrupted = false;
        IOException failure = null;
        for (int index = 0; index < workers.size(); ) {
            try {
                await(workers.get(index));
                index++;
            } catch (IOException e) {
                if (Thread.interrupted()) {
                    interrupted = true;
                } else {
                    failure = failure == null ? e : failure;
                    index++;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (failure != null) {
            throw failure;
        }
    }
}

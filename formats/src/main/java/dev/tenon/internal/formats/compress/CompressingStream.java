package dev.tenon.internal.formats.compress;

import dev.tenon.CancelledException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Cuts what is written into pieces, compresses several at once, and writes them in order. */
final class CompressingStream extends OutputStream {
    /** One being compressed and one waiting, so that a thread does not idle while results are written. */
    private static final int PIECES_PER_THREAD = 2;

    private final Codec codec;
    private final OutputStream target;
    private final int maxPending;
    private final Deque<Future<Piece>> pending = new ArrayDeque<>();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final ExecutorService pool;
    private Piece filling;
    private boolean started;
    private boolean anySubmitted;
    private boolean stopped;

    private static final class Piece {
        final byte[] plain;
        final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        int length;

        Piece(int capacity) {
            plain = new byte[capacity];
        }
    }

    CompressingStream(Codec codec, OutputStream target, int maxThreads, long memoryBytes) {
        this.codec = codec;
        this.target = target;
        long threadBytes = codec.encoderBytes() + PIECES_PER_THREAD * 2L * codec.pieceBytes();
        int threadCount = (int) Math.max(1, Math.min(maxThreads, memoryBytes / threadBytes));
        maxPending = memoryBytes < threadBytes ? 1 : threadCount * PIECES_PER_THREAD;
        pool = Executors.newFixedThreadPool(threadCount, this::newThread);
        filling = new Piece(codec.pieceBytes());
    }

    private Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "tenon-compress-" + threads.size());
        thread.setDaemon(true);
        threads.add(thread);
        return thread;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        if (stopped) {
            throw new IOException("the stream is closed");
        }
        try {
            for (int done = 0; done < length; ) {
                int count = Math.min(length - done, filling.plain.length - filling.length);
                System.arraycopy(bytes, from + done, filling.plain, filling.length, count);
                filling.length += count;
                done += count;
                if (filling.length == filling.plain.length) {
                    submit(filling);
                    filling = pending.size() > maxPending ? writeOldest() : new Piece(codec.pieceBytes());
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            stop();
            throw e;
        }
    }

    private void submit(Piece piece) {
        codec.addToChecksum(piece.plain, piece.length);
        anySubmitted = true;
        pending.add(pool.submit(() -> {
            codec.encode(piece.plain, piece.length, piece.compressed);
            return piece;
        }));
    }

    /** Returns the piece, empty again. */
    private Piece writeOldest() throws IOException {
        Piece piece = await(pending.remove());
        if (!started) {
            started = true;
            target.write(codec.header());
        }
        piece.compressed.writeTo(target);
        piece.compressed.reset();
        piece.length = 0;
        return piece;
    }

    private static Piece await(Future<Piece> result) throws IOException {
        try {
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IOException("compression failed: " + e.getCause(), e);
        }
    }

    /** Leaves unfinished pieces alone: cutting one short would make the bytes depend on when this is called. */
    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        try (target) {
            if (!stopped) {
                finish();
            }
        } finally {
            stop();
        }
    }

    private void finish() throws IOException {
        if (filling.length > 0 || !anySubmitted) {
            submit(filling);
        }
        while (!pending.isEmpty()) {
            writeOldest();
        }
        target.write(codec.trailer());
    }

    private void stop() {
        stopped = true;
        pending.clear();
        pool.shutdownNow();
        boolean interrupted = false;
        while (!threads.isEmpty()) {
            try {
                threads.get(0).join();
                threads.remove(0);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

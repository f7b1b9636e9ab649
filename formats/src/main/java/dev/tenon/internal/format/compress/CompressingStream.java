package dev.tenon.internal.format.compress;

import dev.tenon.internal.format.OrderedTasks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Cuts what is written into pieces, compresses several at once, and writes them in order. */
final class CompressingStream extends OutputStream {
    /** One being compressed and one waiting, so that a thread does not idle while results are written. */
    private static final int PIECES_PER_THREAD = 2;

    private final Codec codec;
    private final OutputStream target;
    private final int maxPending;
    private final OrderedTasks<Piece> pending;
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
        pending = new OrderedTasks<>("tenon-compress", threadCount);
        filling = new Piece(codec.pieceBytes());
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
        pending.add(() -> {
            codec.encode(piece.plain, piece.length, piece.compressed);
            return piece;
        });
    }

    /** Returns the piece, empty again. */
    private Piece writeOldest() throws IOException {
        Piece piece = pending.take();
        if (!started) {
            started = true;
            target.write(codec.header());
        }
        piece.compressed.writeTo(target);
        piece.compressed.reset();
        piece.length = 0;
        return piece;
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
        while (pending.size() > 0) {
            writeOldest();
        }
        target.write(codec.trailer());
    }

    private void stop() {
        stopped = true;
        pending.close();
    }
}

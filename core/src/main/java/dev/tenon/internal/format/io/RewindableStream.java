package dev.tenon.internal.format.io;

import java.io.Closeable;
import java.io.IOException;

/** The first bytes of a {@link RandomInput}, as a stream that can go back to its mark from any distance. */
public final class RewindableStream extends BulkInputStream {
    private final RandomInput input;
    private final long sizeBytes;
    private final Closeable onClose;
    private long position;
    private long mark;

    public RewindableStream(RandomInput input, long sizeBytes, Closeable onClose) {
        this.input = input;
        this.sizeBytes = sizeBytes;
        this.onClose = onClose;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
        int count = Math.min(length, available());
        if (count == 0) {
            return -1;
        }
        input.readFully(position, into, from, count);
        position += count;
        return count;
    }

    @Override
    public int available() {
        return (int) Math.min(Integer.MAX_VALUE, sizeBytes - position);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        mark = position;
    }

    @Override
    public void reset() {
        position = mark;
    }

    @Override
    public void close() throws IOException {
        onClose.close();
    }
}

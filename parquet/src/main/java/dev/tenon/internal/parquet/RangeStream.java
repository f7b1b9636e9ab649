package dev.tenon.internal.parquet;

import dev.tenon.internal.io.RandomInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A stretch of a file. A failure of the storage is unchecked, so that no decoder takes it for damage. */
final class RangeStream extends InputStream {
    private static final int BUFFER_BYTES = 16 << 10;

    private final RandomInput input;
    private final long end;
    private final byte[] buffer;
    private long bufferStart;
    private long bufferEnd;
    private long position;

    RangeStream(RandomInput input, long start, long end) {
        this.input = input;
        this.end = end;
        position = start;
        buffer = new byte[(int) Math.max(0, Math.min(BUFFER_BYTES, end - start))];
    }

    /** Passes over the next {@code count} bytes, and returns where they start. */
    long pass(int count) {
        Unreadable.unless(count >= 0 && count <= end - position);
        position += count;
        return position - count;
    }

    long position() {
        return position;
    }

    @Override
    public int available() {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, end - position));
    }

    @Override
    public int read() {
        if (position >= end) {
            return -1;
        }
        fillIfEmpty();
        return buffer[(int) (position++ - bufferStart)] & 0xFF;
    }

    @Override
    public int read(byte[] into, int from, int length) {
        int count = Math.min(length, available());
        if (count == 0) {
            return length == 0 ? 0 : -1;
        }
        if (position >= bufferEnd && count >= buffer.length) {
            load(into, from, count);
        } else {
            fillIfEmpty();
            count = (int) Math.min(count, bufferEnd - position);
            System.arraycopy(buffer, (int) (position - bufferStart), into, from, count);
        }
        position += count;
        return count;
    }

    private void fillIfEmpty() {
        if (position >= bufferEnd) {
            bufferStart = position;
            bufferEnd = position + Math.min(buffer.length, available());
            load(buffer, 0, (int) (bufferEnd - bufferStart));
        }
    }

    private void load(byte[] into, int from, int count) {
        try {
            input.readFully(position, into, from, count);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

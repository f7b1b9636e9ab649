package dev.tenon.internal.hadoop.fs;

import dev.tenon.internal.format.io.RandomInput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;

/** Reads through one stream while it can: a positioned read opens a new connection for every call. */
final class RemoteInput implements RandomInput {
    /** Neighbouring chunks overlap by less than this. */
    private static final int KEPT_BYTES = 64 << 10;

    private final FSDataInputStream stream;
    /** The bytes just before the stream's position. */
    private byte[] tail = new byte[0];

    RemoteInput(FSDataInputStream stream) {
        this.stream = stream;
    }

    @Override
    public void readFully(long position, byte[] into, int from, int length) throws IOException {
        if (!readOn(position, into, from, length)) {
            stream.readFully(position, into, from, length);
        }
    }

    private synchronized boolean readOn(long position, byte[] into, int from, int length) throws IOException {
        long behind = stream.getPos() - position;
        if (behind > tail.length || behind >= length) {
            return false;
        }
        int known = (int) Math.max(0, behind);
        System.arraycopy(tail, tail.length - known, into, from, known);
        tail = new byte[0];
        if (behind < 0) {
            stream.seek(position);
        }
        stream.readFully(into, from + known, length - known);
        tail = Arrays.copyOfRange(into, from + Math.max(0, length - KEPT_BYTES), from + length);
        return true;
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}

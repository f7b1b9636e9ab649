package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is defined by its reads into an array. */
public abstract class BulkInputStream extends InputStream {
    /** Reads from 1 to {@code length} bytes, or returns -1 at the end. */
    protected abstract int readSome(byte[] into, int from, int length) throws IOException;

    @Override
    public final int read(byte[] into, int from, int length) throws IOException {
        return length == 0 ? 0 : readSome(into, from, length);
    }

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readSome(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
}

package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.InputStream;

/** A file up to the size that it had when it was listed, so that every reading of a growing file sees the same rows. */
final class ListedBytes extends BulkInputStream {
    private final InputStream file;
    private long leftBytes;

    ListedBytes(InputStream file, long sizeBytes) {
        this.file = file;
        this.leftBytes = sizeBytes;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
        if (leftBytes == 0) {
            return -1;
        }
        int count = file.read(into, from, (int) Math.min(length, leftBytes));
        leftBytes -= Math.max(0, count);
        return count;
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min(file.available(), leftBytes);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

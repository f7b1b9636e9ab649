package dev.tenon.internal.format;

import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import java.io.IOException;

/** A stretch of a file, unbuffered. A failure of the storage is unchecked, so that no decoder takes it for damage. */
public class RangeStream extends BulkInputStream {
    private final String fileName;
    private final RandomInput input;
    private final long end;
    private long position;

    public RangeStream(String fileName, RandomInput input, long start, long end) {
        this.fileName = fileName;
        this.input = input;
        this.end = end;
        position = start;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) {
        if (position >= end) {
            return -1;
        }
        int count = (int) Math.min(length, end - position);
        try {
            input.readFully(position, into, from, count);
        } catch (IOException e) {
            throw IoErrors.reading(fileName, e);
        }
        position += count;
        return count;
    }

    @Override
    public long skip(long count) {
        long skipped = Math.max(0, Math.min(count, end - position));
        position += skipped;
        return skipped;
    }
}

package dev.tenon.internal.io;

import dev.tenon.internal.row.Block;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/** A stream that can be read only once, and the start of it that has been looked at. */
final class Pipe {
    private static final int PEEK_BYTES = 64 << 10;

    private final InputStream source;
    private Block seen = new Block();

    Pipe(InputStream source) {
        this.source = source;
    }

    InputStream peek() {
        return new InputStream() {
            private int position;

            @Override
            public int read() throws IOException {
                return hasMore() ? seen.bytes()[position++] & 0xFF : -1;
            }

            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                if (length > 0 && !hasMore()) {
                    return -1;
                }
                int count = Math.min(length, seen.length() - position);
                System.arraycopy(seen.bytes(), position, into, from, count);
                position += count;
                return count;
            }

            private boolean hasMore() throws IOException {
                if (position == seen.length()) {
                    int count = source.read(seen.reserve(PEEK_BYTES), position, PEEK_BYTES);
                    seen.skip(Math.max(0, count));
                }
                return position < seen.length();
            }
        };
    }

    InputStream take() {
        InputStream start = new ByteArrayInputStream(seen.bytes(), 0, seen.length());
        seen = new Block();
        return new SequenceInputStream(start, source);
    }
}

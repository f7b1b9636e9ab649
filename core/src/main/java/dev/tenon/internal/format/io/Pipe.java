package dev.tenon.internal.format.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** A stream that can be read only once. Until then its start can be looked at, by one reader at a time. */
final class Pipe {
    private final InputStream stream;

    Pipe(InputStream source) {
        stream = new BufferedInputStream(source);
        stream.mark(Integer.MAX_VALUE);
    }

    InputStream peek() throws IOException {
        stream.reset();
        return CloseShieldInputStream.wrap(stream);
    }

    InputStream take() throws IOException {
        stream.reset();
        stream.mark(0);
        return stream;
    }
}

package dev.tenon.internal.format.io;

import java.io.Closeable;
import java.io.IOException;

/** A file that several threads can read at any position. */
public interface RandomInput extends Closeable {
    /** Reads exactly {@code length} bytes, or throws {@link EOFException}. */
    void readFully(long position, byte[] into, int from, int length) throws IOException;
}

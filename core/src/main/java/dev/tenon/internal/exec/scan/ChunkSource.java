package dev.tenon.internal.exec.scan;

import java.io.Closeable;
import java.io.IOException;

/** Cuts one split into chunks. */
interface ChunkSource extends Closeable {
    /** Whether a chunk can be claimed without reading. */
    default boolean isReady() {
        return true;
    }

    /** Reads until it is ready. Several threads call it at once. */
    default void prepare() {}

    /** Claims the next chunk. It is called by one thread at a time, until a chunk ends the split. */
    void claim(Chunk chunk) throws IOException;

    /** Reads whatever {@link #claim} left unread. Several threads call it at once. */
    default void fill(Chunk chunk) throws IOException {}

    /** How much text a guess may look at: enough for long rows, and a small part of what is read. */
    static int windowBytes(int chunkBytes) {
        return Math.min(chunkBytes, Math.max(64, chunkBytes / 16));
    }
}

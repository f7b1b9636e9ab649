package dev.tenon.internal.format.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One compression, for one stream. It writes in pieces that do not depend on each other, so threads can share them. */
interface Codec {
    /** Reads all members. It may throw {@link NeedsMemory}, now or later. */
    InputStream newDecoder(InputStream source, long memoryBytes) throws IOException;

    /** How much input makes a piece. It never depends on threads or memory, and so neither do the bytes written. */
    default int pieceBytes() {
        return 512 << 10;
    }

    /** What {@link #encode} holds, beside the piece and the result. */
    default long encoderBytes() {
        return 512 << 10;
    }

    /** Compresses one piece. Several threads call it at once. */
    void encode(byte[] piece, int length, OutputStream out) throws IOException;

    default byte[] header() {
        return new byte[0];
    }

    /** Sees every piece, in order. */
    default void addToChecksum(byte[] piece, int length) {}

    default byte[] trailer() {
        return new byte[0];
    }

    /** The data may be sound, but was compressed with a window past the decoder's memory. */
    final class NeedsMemory extends IOException {
        private static final long serialVersionUID = 1;
    }
}

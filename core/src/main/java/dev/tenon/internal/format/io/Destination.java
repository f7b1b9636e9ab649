package dev.tenon.internal.format.io;

import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where one output goes.
 *
 * @param name its path as the user gave it, or what messages call the stream
 * @param stream the caller's stream, which is flushed but not closed
 */
public record Destination(Type type, String name, @Nullable OutputStream stream) {
    /** A file or folder is staged and then published; the others are written directly. */
    public enum Type {
        FILE,
        FOLDER,
        DEVICE,
        STREAM
    }

    public boolean isStaged() {
        return type == Type.FILE || type == Type.FOLDER;
    }
}

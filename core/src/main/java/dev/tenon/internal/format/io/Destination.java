package dev.tenon.internal.format.io;

import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one output goes.
 *
 * @param name its path as the user gave it, or what messages call the stream
 * @param stream the caller's stream, which is flushed but not closed
 * @param olderParts what a folder held when it was found fit to replace; null if there was no folder
 * @param sheet its place in a workbook that has named sheets, and that other outputs may share
 */
public record Destination(
        Type type,
        String name,
        @Nullable OutputStream stream,
        @Nullable List<Entry> olderParts,
        @Nullable Sheet sheet) {

    /** A place among the names of all of a workbook's sheets. */
    public record Sheet(int place, List<String> names) {
        public static final String DEFAULT_NAME = "Sheet1";
    }

    /** A file or folder is staged and then published; the others are written directly. */
    public enum Type {
        FILE,
        FOLDER,
        DEVICE,
        STREAM,

        /** A device or a stream that a person reads. */
        TERMINAL
    }

    public Destination(Type type, String name, @Nullable OutputStream stream) {
        this(type, name, stream, null, null);
    }

    public Destination onSheet(Sheet chosen) {
        return new Destination(type, name, stream, olderParts, chosen);
    }

    public boolean isStaged() {
        return type == Type.FILE || type == Type.FOLDER;
    }
}

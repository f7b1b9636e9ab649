package dev.tenon.internal.format.io;

import dev.tenon.DataException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The one place where a failed read or write gets its file's name and a plain reason. */
public final class IoErrors {
    private IoErrors() {}

    public static DataException reading(String file, IOException cause) {
        return new DataException(file, 0, "cannot be read: " + reasonOf(cause), cause);
    }

    public static DataException writing(String file, IOException cause) {
        return new DataException(file, 0, "cannot be written: " + reasonOf(cause), cause);
    }

    public static String reasonOf(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        if (reason == null) {
            return cause instanceof EOFException
                    ? "it ends too early"
                    : cause.getClass().getSimpleName();
        }
        // A remote file system appends the server's stack trace.
        return reason.lines().findFirst().orElse(reason);
    }

    /** For a resource whose failure to close loses nothing, or that is closed because of another failure. */
    public static void closeQuietly(@Nullable Closeable resource) {
        IOUtils.closeQuietly(resource);
    }
}

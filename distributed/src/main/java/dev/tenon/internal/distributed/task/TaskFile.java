package dev.tenon.internal.distributed.task;

import java.io.Serializable;
import java.util.List;

/** A file that a task has finished: a part file, or one of {@link BlockFiles}. Its size is that of its blocks. */
public record TaskFile(String path, long sizeBytes, long rows) implements Serializable {
    public static long totalBytes(List<TaskFile> files) {
        return files.stream().mapToLong(TaskFile::sizeBytes).sum();
    }

    public static long totalRows(List<TaskFile> files) {
        return files.stream().mapToLong(TaskFile::rows).sum();
    }
}

package dev.tenon.internal.plan;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.Content;
import java.io.Serializable;
import java.util.List;

/**
 * The files of one table, with their columns lined up.
 *
 * @param columns those of the files, then those of the partition folders
 * @param files at least one
 * @param leftOut what its folders hold that was passed over for its name, though it may hold rows
 */
public record Source(Format format, List<Column> columns, boolean named, List<SourceFile> files, List<String> leftOut)
        implements Serializable {
    /** The size as stored, or -1 if a pipe is among the files. */
    public long storedBytes() {
        long total = 0;
        for (SourceFile file : files) {
            if (file.input().isPipe()) {
                return -1;
            }
            total += file.input().sizeBytes();
        }
        return total;
    }

    /** A guess at the size as plain text, or -1 if it is not known. */
    public long estimatedBytes() {
        long total = 0;
        for (SourceFile file : files) {
            total += file.estimatedBytes();
        }
        return storedBytes() < 0 ? -1 : total;
    }

    public Content firstContent() {
        return files.get(0).content();
    }
}

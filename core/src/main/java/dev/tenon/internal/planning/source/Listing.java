package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.plan.expression.Literal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a table's path stands for.
 *
 * @param folders the folders that were read whole, in which no output may lie
 * @param leftOut what was passed over for its name or by a stream's log, though it may hold rows
 * @param namedAlone whether the path is that of one file
 * @param part what is read of each file, if not all of it
 */
public record Listing(
        String path,
        List<Listed> files,
        List<String> folders,
        List<String> leftOut,
        boolean namedAlone,
        @Nullable String part) {
    public Listing(String path, List<Listed> files, List<String> folders, List<String> leftOut, boolean namedAlone) {
        this(path, files, folders, leftOut, namedAlone, null);
    }

    public Listing withFiles(List<Listed> others) {
        return new Listing(path, others, folders, leftOut, namedAlone, part);
    }

    Listing withPart(String name) {
        return new Listing(path, files, folders, leftOut, namedAlone, name);
    }

    /** A file, with the names and values of the partition folders above it. */
    public record Listed(InputFile file, List<String> partitionNames, List<Literal> partitionValues) {}
}

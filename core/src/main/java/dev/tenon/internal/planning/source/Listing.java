package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.plan.expression.Literal;
import java.util.List;

/**
 * The files that a table's path stands for.
 *
 * @param folders the folders that were read whole, in which no output may lie
 * @param leftOut what was passed over for its name, though it may hold rows
 * @param namedAlone whether the path is that of one file
 */
public record Listing(String path, List<Listed> files, List<String> folders, List<String> leftOut, boolean namedAlone) {
    /** A file, with the names and values of the partition folders above it. */
    public record Listed(InputFile file, List<String> partitionNames, List<Literal> partitionValues) {}
}

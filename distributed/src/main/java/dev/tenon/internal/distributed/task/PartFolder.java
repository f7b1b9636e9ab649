package dev.tenon.internal.distributed.task;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where tasks write the parts of one output.
 *
 * @param path a hidden folder, or in an object store the output itself
 * @param tickets for an object store, the folder where tasks note their uploads; see {@link PartUpload}
 */
public record PartFolder(String path, @Nullable String tickets) implements Serializable {}

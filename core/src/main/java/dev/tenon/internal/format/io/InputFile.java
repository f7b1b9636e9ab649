package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import java.io.Serializable;

/**
 * One file of a table.
 *
 * @param name what messages call it
 * @param path where its bytes are, which for a pipe may be a copy
 * @param sizeBytes its size as stored, or -1 for a pipe
 */
public record InputFile(String name, String path, long sizeBytes, Compression compression, FileVersion version)
        implements Serializable {
    public static final String STANDARD_INPUT = "-";

    /** For a pipe, a private copy, or a file that another process watches for changes. */
    public InputFile(String name, String path, long sizeBytes, Compression compression) {
        this(name, path, sizeBytes, compression, FileVersion.UNKNOWN);
    }

    public boolean isPipe() {
        return sizeBytes < 0;
    }

    /** Whether its content can be read from any position. */
    public boolean isSeekable() {
        return !isPipe() && compression == Compression.NONE;
    }
}

package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.internal.words.Words;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One file of a table.
 *
 * @param name what messages call it
 * @param path where its bytes are, which for a pipe may be a copy
 * @param sizeBytes its size as stored, or -1 for a pipe
 * @param compression of the member, if there is one
 * @param member what is read of it, if it is a zip file
 */
public record InputFile(
        String name,
        String path,
        long sizeBytes,
        Compression compression,
        FileVersion version,
        Archives.@Nullable Member member)
        implements Serializable {
    public static final String STANDARD_INPUT = "-";

    /** Starts the path of a caller's stream. No file's path can hold it. */
    static final String GIVEN = "\0";

    public InputFile(String name, String path, long sizeBytes, Compression compression, FileVersion version) {
        this(name, path, sizeBytes, compression, version, null);
    }

    /** For a pipe, a private copy, or a file that another process watches for changes. */
    public InputFile(String name, String path, long sizeBytes, Compression compression) {
        this(name, path, sizeBytes, compression, FileVersion.UNKNOWN);
    }

    public InputFile named(String other) {
        return new InputFile(other, path, sizeBytes, compression, version, member);
    }

    /** The same bytes by another path, where no change is looked for. */
    public InputFile at(String otherPath, long storedBytes) {
        return new InputFile(name, otherPath, storedBytes, compression, FileVersion.UNKNOWN, member);
    }

    public InputFile withoutCompression() {
        return new InputFile(name, path, sizeBytes, Compression.NONE, version, member);
    }

    /** One member of this zip file. */
    public InputFile inside(Archives.Member chosen) {
        String both = name + PartPath.MARK + Words.printable(chosen.name());
        return new InputFile(both, path, sizeBytes, FileNames.compressionOf(chosen.name()), version, chosen);
    }

    /** Whether it is stored in another form than its content. */
    public boolean isPacked() {
        return compression != Compression.NONE || member != null;
    }

    /** Whether it is a stream that the caller gave, and so on no file system. */
    public boolean isGiven() {
        return path.startsWith(GIVEN);
    }

    public boolean isPipe() {
        return sizeBytes < 0;
    }

    /** Whether its content can be read from any position. */
    public boolean isSeekable() {
        return !isPipe() && !isPacked();
    }
}

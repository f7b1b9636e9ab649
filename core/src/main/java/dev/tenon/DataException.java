package dev.tenon;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A file holds bad data, or could not be read or written. */
public final class DataException extends TenonException {
    private static final long serialVersionUID = 1;

    private final @Nullable String file;
    private final long line;

    /** For a fault that belongs to no one file. */
    public DataException(String reason) {
        this(null, 0, reason, null);
    }

    /** For a fault in a file; {@code line} counts from 1, and is 0 if there is none. */
    public DataException(@Nullable String file, long line, String reason, @Nullable Throwable cause) {
        super(file == null ? reason : file + (line > 0 ? ", line " + line : "") + ": " + reason, cause);
        this.file = file;
        this.line = line;
    }

    /** The file at fault. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    /** The physical line, from 1, where the bad row starts. */
    public OptionalLong line() {
        return line > 0 ? OptionalLong.of(line) : OptionalLong.empty();
    }
}

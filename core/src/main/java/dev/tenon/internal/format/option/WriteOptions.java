package dev.tenon.internal.format.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Compression;
import dev.tenon.Format;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** How to write one output. A null field was not given. */
public final class WriteOptions extends Options {
    /** Null for a stream. */
    public @Nullable String path;

    public @Nullable OutputStream stream;
    public boolean isStandardOutput;
    public @Nullable Format format;
    public @Nullable String delimiter;
    /** One character, or empty for none. */
    public @Nullable String quote;

    public @Nullable Character escape;
    public @Nullable String nullText;
    public @Nullable Boolean header;
    public Charset encoding = UTF_8;
    public boolean byteOrderMark;
    public @Nullable Compression compression;
    public boolean overwrite;

    public WriteOptions copy() {
        return (WriteOptions) shallowCopy();
    }
}

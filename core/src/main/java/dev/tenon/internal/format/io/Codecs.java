package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ServiceLoader;

/** Compresses and decompresses. Found by {@link ServiceLoader}. */
public interface Codecs {
    /** Reads every member of a concatenated file, and throws at a truncated one. Closing it closes the source. */
    InputStream decompress(Compression compression, InputStream source, long memoryBytes) throws IOException;

    /** Closing the result finishes the data, ends any threads it started, and closes the target. */
    OutputStream compress(Compression compression, OutputStream target, int threads, long memoryBytes)
            throws IOException;

    static Codecs load(Compression compression) {
        return Plugins.load(
                Codecs.class,
                Words.option(compression) + " compression",
                FileTypes.of(compression).artifact());
    }
}

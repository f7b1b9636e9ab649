package dev.tenon.internal.format;

import dev.tenon.Format;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads and writes formats through their libraries. Found by {@link java.util.ServiceLoader}, and only when one is used. */
public interface FormatProvider {
    boolean supports(Format format);

    /**
     * Looks at a file while the join is planned.
     *
     * @param file seekable for a binary format; for text it can be read more than once, and may be compressed
     */
    RecordContent describe(Format format, InputFile file, Reading reading) throws IOException;

    /** A description from a sample, where {@link #describe} would read all of a large file; else null. */
    default @Nullable GuessedContent guess(Format format, InputFile file, Reading reading) throws IOException {
        return null;
    }

    /** The same as {@link #describe}, for the formats that {@link OutputFormat#isJson}, where that reads all of a file. */
    default Survey survey(Format format, InputFile file, Reading reading, long errandBytes) throws IOException {
        throw new UnsupportedOperationException(format + " needs no survey");
    }

    /** Writes text formats as UTF-8 and uncompressed; the stream does the rest. */
    TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException;

    /** What describing a file may use. */
    record Reading(ReadOptions options, Wanted wanted, Inputs inputs, long memoryBytes, int maxRowBytes, int threads) {}

    /** What a writer may use. Files from {@code tempFiles} are private, and deleted when the run ends. */
    record Writing(int threads, long memoryBytes, Supplier<Path> tempFiles) {}

    static FormatProvider load(Format format) {
        String artifact = FileTypes.of(format).artifact();
        return Plugins.load(FormatProvider.class, plugin -> plugin.supports(format), Words.option(format), artifact);
    }
}

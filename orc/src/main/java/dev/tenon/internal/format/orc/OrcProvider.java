package dev.tenon.internal.format.orc;

import dev.tenon.Format;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.OutputStream;

/** ORC, in and out. */
public final class OrcProvider implements FormatProvider {
    static final String NAME = "ORC";

    @Override
    public boolean supports(Format format) {
        return format == Format.ORC;
    }

    @Override
    public RecordContent describe(Format format, InputFile file, Reading reading) throws IOException {
        try (RandomInput input = reading.inputs().openRandom(file)) {
            try {
                return new TailReader(file, input, reading.options()).describe();
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                throw Unreadable.explain(NAME, file.name(), "the footer", e);
            }
        }
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException {
        return new OrcWriter(format.columns(), OrcCodecs.kindFor(format.compression()), out, writing.memoryBytes());
    }
}

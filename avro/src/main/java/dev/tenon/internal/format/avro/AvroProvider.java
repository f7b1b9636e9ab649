package dev.tenon.internal.format.avro;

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

/** Avro, in and out. */
public final class AvroProvider implements FormatProvider {
    static final String NAME = "Avro";

    @Override
    public boolean supports(Format format) {
        return format == Format.AVRO;
    }

    @Override
    public RecordContent describe(Format format, InputFile file, Reading reading) throws IOException {
        try (RandomInput input = reading.inputs().openRandom(file)) {
            try {
                return AvroContent.describe(file, input, reading.options());
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                throw Unreadable.explain(NAME, file.name(), "the header", e);
            }
        }
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException {
        return new AvroWriter(format.columns(), AvroCodecs.factoryFor(format.compression()), out);
    }
}

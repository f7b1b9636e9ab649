package dev.tenon.internal.format.parquet;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Parquet, in and out. */
public final class ParquetProvider implements FormatProvider {
    static final String NAME = "Parquet";

    @Override
    public boolean supports(Format format) {
        return format == Format.PARQUET;
    }

    @Override
    public RecordContent describe(Format format, InputFile file, Reading reading) throws IOException {
        try (RandomInput input = reading.inputs().openRandom(file)) {
            try {
                return FooterReader.describe(file, input, reading.options());
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw Unreadable.explain(NAME, file.name(), "the footer", e);
            }
        }
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException {
        List<OutputColumn> columns = new ArrayList<>();
        for (Column column : format.columns()) {
            columns.add(OutputColumn.of(column));
        }
        return new ParquetWriter(columns, PageCodecs.codecFor(format.compression()), out, writing);
    }
}

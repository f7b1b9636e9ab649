package dev.tenon.internal.format.parquet;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.typed.TypedFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Parquet, in and out. */
public final class ParquetProvider extends TypedFormat {
    static final String NAME = "Parquet";

    public ParquetProvider() {
        super(Format.PARQUET, NAME, "the footer");
    }

    @Override
    protected RecordContent readSchema(InputFile file, RandomInput input, ReadOptions options) throws IOException {
        return FooterReader.describe(file, input, options);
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

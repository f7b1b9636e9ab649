package dev.tenon.internal.format.avro;

import dev.tenon.Format;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.typed.TypedFormat;
import java.io.IOException;
import java.io.OutputStream;

/** Avro, in and out. */
public final class AvroProvider extends TypedFormat {
    static final String NAME = "Avro";

    public AvroProvider() {
        super(Format.AVRO, NAME, "the header");
    }

    @Override
    protected RecordContent readSchema(InputFile file, RandomInput input, ReadOptions options) throws IOException {
        return AvroContent.describe(file, input, options);
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException {
        return new AvroWriter(format.columns(), AvroCodecs.factoryFor(format.compression()), out);
    }
}

package dev.tenon.internal.format.orc;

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

/** ORC, in and out. */
public final class OrcProvider extends TypedFormat {
    static final String NAME = "ORC";

    public OrcProvider() {
        super(Format.ORC, NAME, "the footer");
    }

    @Override
    protected RecordContent readSchema(InputFile file, RandomInput input, ReadOptions options) throws IOException {
        return new TailReader(file, input, options).describe();
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException {
        return new OrcWriter(format.columns(), OrcCodecs.kindFor(format.compression()), out, writing.memoryBytes());
    }
}

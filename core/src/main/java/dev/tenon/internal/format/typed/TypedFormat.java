package dev.tenon.internal.format.typed;

import dev.tenon.Format;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import java.io.IOException;

/** A binary format whose files describe their own columns. */
public abstract class TypedFormat implements FormatProvider {
    private final Format format;
    private final String name;
    private final String schemaPlace;

    /** Takes what errors call the format, and the place of a file's schema, such as "the footer". */
    protected TypedFormat(Format format, String name, String schemaPlace) {
        this.format = format;
        this.name = name;
        this.schemaPlace = schemaPlace;
    }

    /** Whatever it throws is taken for damage, unless it says otherwise: see {@link Unreadable#explain}. */
    protected abstract RecordContent readSchema(InputFile file, RandomInput input, ReadOptions options)
            throws IOException;

    @Override
    public final boolean supports(Format wanted) {
        return wanted == format;
    }

    @Override
    public final RecordContent describe(Format wanted, InputFile file, Reading reading) throws IOException {
        try (RandomInput input = reading.inputs().openRandom(file)) {
            try {
                return readSchema(file, input, reading.options());
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                throw Unreadable.explain(name, file.name(), schemaPlace, e);
            }
        }
    }
}

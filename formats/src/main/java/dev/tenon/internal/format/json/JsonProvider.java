package dev.tenon.internal.format.json;

import dev.tenon.Format;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.GuessedContent;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.Survey;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.InputFile;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** JSON Lines and JSON. */
public final class JsonProvider implements FormatProvider {
    @Override
    public boolean supports(Format format) {
        return format == Format.JSONL || format == Format.JSON;
    }

    @Override
    public RecordContent describe(Format format, InputFile file, Reading reading) throws IOException {
        return new FileSurvey(file, Layout.of(format, file, reading), reading, LineParts.PART_BYTES).runHere();
    }

    @Override
    public Survey survey(Format format, InputFile file, Reading reading, long errandBytes) throws IOException {
        return new FileSurvey(file, Layout.of(format, file, reading), reading, errandBytes);
    }

    @Override
    public @Nullable GuessedContent guess(Format format, InputFile file, Reading reading) throws IOException {
        return SampledJson.of(format, file, reading);
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) {
        return new JsonWriter(format, out);
    }
}

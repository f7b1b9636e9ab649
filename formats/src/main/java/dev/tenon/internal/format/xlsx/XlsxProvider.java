package dev.tenon.internal.format.xlsx;

import dev.tenon.Format;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.InputFile;
import java.io.IOException;
import java.io.OutputStream;

/** Excel workbooks. */
public final class XlsxProvider implements FormatProvider {
    @Override
    public boolean supports(Format format) {
        return format == Format.XLSX;
    }

    @Override
    public RecordContent describe(Format format, InputFile file, Reading reading) throws IOException {
        return SheetSurvey.describe(file, reading);
    }

    @Override
    public TableWriter newWriter(OutputFormat format, OutputStream out, Writing writing) throws IOException {
        return new XlsxWriter(format, out);
    }
}

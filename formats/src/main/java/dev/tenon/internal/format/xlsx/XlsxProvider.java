package dev.tenon.internal.format.xlsx;

import dev.tenon.Format;
import dev.tenon.internal.format.BookProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Excel workbooks. */
public final class XlsxProvider implements BookProvider {
    private static final int LISTING_BYTES = 4 << 20;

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
        return newBook(List.of(Destination.Sheet.DEFAULT_NAME), CloseShieldOutputStream.wrap(out))
                .newSheet(0, format, writing);
    }

    @Override
    public Book newBook(List<String> sheetNames, OutputStream out) {
        return new BookWriter(sheetNames, out);
    }

    @Override
    public List<String> sheetsOf(InputFile file, Inputs inputs) throws IOException {
        try (OpenWorkbook workbook = new OpenWorkbook(file, inputs, LISTING_BYTES, LISTING_BYTES)) {
            return workbook.sheets().stream().map(OpenWorkbook.Sheet::name).toList();
        }
    }
}

package dev.tenon.internal.format;

import dev.tenon.Format;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The provider of xlsx, whose one file may hold several tables. */
public interface BookProvider extends FormatProvider {
    /** One file. Its sheets may be written at the same time, and are finished one at a time, in any order. */
    interface Book {
        TableWriter newSheet(int place, OutputFormat format, Writing writing);
    }

    /** Finishing the last sheet completes the file, and closes the stream. */
    Book newBook(List<String> sheetNames, OutputStream out);

    List<String> sheetsOf(InputFile file, Inputs inputs) throws IOException;

    static BookProvider load() {
        return (BookProvider) FormatProvider.load(Format.XLSX);
    }
}

package dev.tenon.internal.run.engine;

import dev.tenon.internal.format.BookProvider;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.StagedOutput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A workbook that is the file of one or more outputs. It is opened with the first of their sheets. */
public final class SharedBook {
    private final StagedOutput staged;
    private final List<String> sheetNames;
    private BookProvider.@Nullable Book book;

    /** One output's place in it. */
    public record Sheet(SharedBook book, int place) {
        TableWriter open(OutputFormat format, FormatProvider.Writing writing) throws IOException {
            return book.opened(format).newSheet(place, format, writing);
        }
    }

    public SharedBook(StagedOutput staged, List<String> sheetNames) {
        this.staged = staged;
        this.sheetNames = sheetNames;
    }

    public StagedOutput staged() {
        return staged;
    }

    private BookProvider.Book opened(OutputFormat format) throws IOException {
        if (book == null) {
            book = BookProvider.load().newBook(sheetNames, staged.open(format.suffix()));
        }
        return book;
    }
}

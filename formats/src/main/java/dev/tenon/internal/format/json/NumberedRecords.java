package dev.tenon.internal.format.json;

import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.format.Bookmarks;
import dev.tenon.internal.format.RecordReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of another reader, whose places are their numbers. */
class NumberedRecords implements RecordReader {
    private final RecordReader records;
    private long number;

    NumberedRecords(RecordReader records) {
        this.records = records;
    }

    @Override
    public @Nullable Fields next() throws IOException {
        number++;
        return records.next();
    }

    @Override
    public long place() {
        return number;
    }

    @Override
    public String rowText() {
        return records.rowText();
    }

    @Override
    public long skippedRows() {
        return records.skippedRows();
    }

    @Override
    public @Nullable Bookmarks bookmarks(Runnable beforeMarksEnd) {
        return records.bookmarks(beforeMarksEnd);
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}

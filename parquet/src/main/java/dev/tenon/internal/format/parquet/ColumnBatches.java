package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.BatchReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One top-level column of a row group, a batch of rows at a time. */
interface ColumnBatches {
    /** Whether no value of the batch is bad. */
    boolean isSound() throws IOException;

    /** No value of the batch is stored in more bytes. */
    int longest() throws IOException;

    /** Points at a row's text, or throws {@link dev.tenon.internal.data.row.BadRowException}. */
    void read(int row, Value into) throws IOException;

    default void readNative(int row, Value into) throws IOException {
        read(row, into);
    }

    /** Takes no conversion for the text itself. */
    Fetcher newFetcher(BatchReader.@Nullable Conversion conversion);

    default Fetcher newNativeFetcher() {
        return newFetcher(null);
    }

    /** Whether it has values after the batch. */
    boolean hasMore();

    /** See {@link BatchReader.Fetcher}. */
    interface Fetcher {
        void fetch(int[] rows, int count, ValueVector into) throws IOException;
    }
}

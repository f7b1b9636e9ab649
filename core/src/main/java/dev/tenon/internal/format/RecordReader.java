package dev.tenon.internal.format;

import dev.tenon.internal.row.Fields;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one part of a file. */
public interface RecordReader extends Closeable {
    /**
     * Moves to the next row.
     *
     * @return its values in the order of {@link Content#columns}, as valid UTF-8; or null at the end
     * @throws dev.tenon.internal.row.BadRowException if the row cannot be used but reading can go on after it
     */
    @Nullable
    Fields next() throws IOException;

    /** The current row's line or row number in the whole file, from 1. It rises with every row. */
    long place();

    /** The current row as text, for the rejects file. */
    String rowText();

    /** How many empty rows, and rows of other widths, have been passed over. */
    default long skippedRows() {
        return 0;
    }
}

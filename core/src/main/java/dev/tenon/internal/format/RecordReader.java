package dev.tenon.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.format.text.TextStyle;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one part of a file. */
public interface RecordReader extends Closeable {
    /**
     * Moves to the next row.
     *
     * @return its values in the order of {@link Content#columns}, as valid UTF-8; or null at the end
     * @throws BadRowException if the row cannot be used but reading can go on after it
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

    /**
     * Null if it cannot go back to a row.
     *
     * @param beforeMarksEnd is run within {@link #next}, as the last chance to use the marks made so far
     */
    default @Nullable Bookmarks bookmarks(Runnable beforeMarksEnd) {
        return null;
    }

    /** A {@link #rowText} of typed values. Those that were not read, or cannot be, are empty. */
    static String csvLineOf(Fields row) {
        Value value = new Value();
        return csvLine(row.count(), field -> {
            try {
                row.read(field, value);
                return value.text();
            } catch (BadRowException e) {
                return "";
            }
        });
    }

    /** A {@link #rowText} for a format that is not text. */
    static String csvLine(int width, IntFunction<String> textOfField) {
        Speller speller = new Speller(TextStyle.csv());
        Block line = new Block();
        for (int field = 0; field < width; field++) {
            if (field > 0) {
                speller.appendDelimiter(line);
            }
            String text = textOfField.apply(field);
            speller.append(Value.of(text.isEmpty() ? Kind.NULL : Kind.TEXT, text), line);
        }
        return new String(line.bytes(), 0, line.length(), UTF_8);
    }
}

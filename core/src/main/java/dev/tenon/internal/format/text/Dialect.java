package dev.tenon.internal.format.text;

import dev.tenon.internal.words.Advice;
import java.io.Serializable;
import java.util.List;

/**
 * How a text file spells its rows.
 *
 * @param delimiter what separates fields; empty if the layout has none, or the table is one column
 * @param quote an ASCII character, or {@link #NONE}
 * @param escape the ASCII character that makes the next one text, or {@link #NONE}
 * @param comment the ASCII character that starts the lines to pass over, or {@link #NONE}
 * @param quoteGiven whether the user named the quote, and so vouches for what it encloses
 * @param nulls the unquoted spellings of null
 * @param headings for an aligned layout, the cells where each heading starts and ends, in pairs
 */
public record Dialect(
        Layout layout,
        String delimiter,
        int quote,
        int escape,
        int comment,
        boolean quoteGiven,
        boolean emptyQuotesAreNull,
        List<String> nulls,
        List<Integer> headings,
        Advice advice)
        implements Serializable {
    /** Outside the range of a byte, so that it equals none. */
    public static final int NONE = 256;

    public static final String HIVE_DELIMITER = "\001";
    public static final String HIVE_NULL = "\\N";

    /** What tells one field from the next. */
    public enum Layout {
        DELIMITED,
        /** Runs of spaces and tabs. */
        BLANKS,
        /** Standing under a heading. */
        ALIGNED
    }

    /** False for a table of one column. */
    public boolean splitsRows() {
        return layout != Layout.DELIMITED || !delimiter.isEmpty();
    }

    public Dialect withHeadings(List<Integer> cells) {
        return new Dialect(
                layout, delimiter, quote, escape, comment, quoteGiven, emptyQuotesAreNull, nulls, cells, advice);
    }

    /** Whether a quoted field with a tab and a line end in it is taken for two stray quotes. */
    boolean distrustsLongQuotes() {
        return delimiter.equals("\t") && !quoteGiven;
    }
}

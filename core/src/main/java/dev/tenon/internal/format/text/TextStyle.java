package dev.tenon.internal.format.text;

import java.io.Serializable;
import java.util.List;

/**
 * How delimited output spells its values.
 *
 * @param quote an ASCII character, or {@link Dialect#NONE}
 * @param escape the ASCII character that makes the next one text, or {@link Dialect#NONE} to double quotes
 * @param nullText what stands for null
 * @param keepsNullSpellings whether a null from CSV or TSV is written as it was read
 */
public record TextStyle(String delimiter, int quote, int escape, String nullText, boolean keepsNullSpellings)
        implements Serializable {
    public static TextStyle csv() {
        return new TextStyle(",", '"', Dialect.NONE, "", /* keepsNullSpellings= */ true);
    }

    /** Whether a regular row of that dialect is already spelled in this style. */
    public boolean isSpellingOf(Dialect dialect) {
        boolean sameNulls = keepsNullSpellings
                ? dialect.nulls().contains("")
                : dialect.nulls().equals(List.of(nullText));
        return sameNulls && escape == Dialect.NONE && dialect.delimiter().equals(delimiter) && dialect.quote() == quote;
    }
}

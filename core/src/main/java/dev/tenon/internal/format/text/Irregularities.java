package dev.tenon.internal.format.text;

import org.jspecify.annotations.Nullable;

/** Finds the rows that look regular, but mean something else under {@code --escape}, {@code --comment} or {@code --null ''}. */
final class Irregularities {
    private final int escape;
    private final int comment;
    /** The quote, if two together are null. */
    private final int nullQuote;

    private Irregularities(Dialect dialect) {
        escape = dialect.escape();
        comment = dialect.comment();
        nullQuote = dialect.emptyQuotesAreNull() ? dialect.quote() : Dialect.NONE;
    }

    /** Null if the dialect has none. */
    static @Nullable Irregularities of(Dialect dialect) {
        boolean hasAny =
                dialect.escape() != Dialect.NONE || dialect.comment() != Dialect.NONE || dialect.emptyQuotesAreNull();
        return hasAny ? new Irregularities(dialect) : null;
    }

    /** @param end where the row's line end is */
    boolean areIn(byte[] bytes, int start, int end, int limit) {
        if (escape != Dialect.NONE || nullQuote != Dialect.NONE) {
            for (int at = start; at < end; at++) {
                if (bytes[at] == escape || (bytes[at] == nullQuote && bytes[at + 1] == nullQuote)) {
                    return true;
                }
            }
        }
        return bytes[start] == comment || (bytes[end] == '\r' && end + 1 < limit && bytes[end + 1] == escape);
    }
}

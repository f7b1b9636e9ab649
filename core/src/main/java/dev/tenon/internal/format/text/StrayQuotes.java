package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Notices rows of several lines in which each line would be a whole row. That is valid CSV, but more likely two quotes
 * that are text, such as inch marks, have swallowed the rows between them.
 */
public final class StrayQuotes {
    /** From so many lines on, it does not matter if the last is no whole row. */
    private static final int MANY_LINE_ENDS = 3;

    private final int delimiter;
    private final int quote;
    private final int delimitersInRow;
    private final Listener listener;

    /** Is told of each such row while it is the scanner's current one. */
    public interface Listener {
        void suspectRow();
    }

    StrayQuotes(Dialect dialect, int width, Listener listener) {
        this.delimiter = dialect.delimiter().isEmpty()
                ? Dialect.NONE
                : dialect.delimiter().getBytes(UTF_8)[0];
        this.quote = dialect.quote();
        // Of a delimiter of several bytes, the first is counted as often as it is in it.
        int inDelimiter = 0;
        for (byte part : dialect.delimiter().getBytes(UTF_8)) {
            inDelimiter += part == delimiter ? 1 : 0;
        }
        this.delimitersInRow = (width - 1) * inDelimiter;
        this.listener = listener;
    }

    /** @param mostUnspaced a bound on how many of the row's delimiters have no space after them */
    void look(byte[] bytes, int start, int end, int innerLineEnds, int mostUnspaced) {
        // Prose has a space after its commas, and few files have one after their delimiters.
        boolean countsSpaced = isSpaced(bytes, start, end);
        if (!countsSpaced && mostUnspaced < 2 * delimitersInRow) {
            return;
        }
        int lastStart = end;
        int inLastLine = 0;
        while (bytes[lastStart - 1] != '\n' && bytes[lastStart - 1] != '\r') {
            inLastLine += bytes[--lastStart] == delimiter ? 1 : 0;
        }
        if ((inLastLine >= delimitersInRow || innerLineEnds >= MANY_LINE_ENDS)
                && hasWholeRows(bytes, start, end, lastStart, countsSpaced)) {
            listener.suspectRow();
        }
    }

    private boolean hasWholeRows(byte[] bytes, int start, int end, int lastStart, boolean countsSpaced) {
        int firstEnd = Lines.endOf(bytes, start, end);
        int lines = 0;
        int whole = 0;
        for (int from = start, to = firstEnd;
                from < end;
                from = Lines.after(bytes, to, end), to = Lines.endOf(bytes, from, end)) {
            if (to > from) {
                lines++;
                whole += count(bytes, from, to, from == lastStart, countsSpaced) == delimitersInRow ? 1 : 0;
            }
        }
        return whole > 1 && 3 * whole >= 2 * lines;
    }

    private boolean isSpaced(byte[] bytes, int start, int end) {
        boolean quoted = false;
        for (int at = start; at < end; at++) {
            quoted ^= bytes[at] == quote;
            if (!quoted && bytes[at] == delimiter) {
                return bytes[at + 1] == ' ';
            }
        }
        return false;
    }

    /** The delimiters of a line, but for those between a pair of quotes. In the last line, the first quote has no pair. */
    private int count(byte[] bytes, int from, int to, boolean isLast, boolean countsSpaced) {
        int outside = 0;
        int sinceQuote = 0;
        boolean quoted = false;
        for (int step = 0; step < to - from; step++) {
            int at = isLast ? to - 1 - step : from + step;
            if (bytes[at] == quote) {
                outside += quoted ? 0 : sinceQuote;
                sinceQuote = 0;
                quoted = !quoted;
            } else if (bytes[at] == delimiter && (countsSpaced || at + 1 == to || bytes[at + 1] != ' ')) {
                sinceQuote++;
            }
        }
        return outside + sinceQuote;
    }
}

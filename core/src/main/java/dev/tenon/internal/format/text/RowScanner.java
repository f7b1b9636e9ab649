package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows of text from a buffer, one at a time, and allocates nothing. Rows in the regular spelling take a fast
 * path, and any other row goes to the full parser. A buffer must not end between the CR and LF of one line end.
 */
public final class RowScanner implements Fields {
    public static final int MAX_COLUMNS = 65_536;

    /** What {@link #next} found. */
    public enum Found {
        ROW,
        /** A row that cannot be read; see {@link #fault}. Reading goes on at its second line. */
        MALFORMED,
        /** No more whole rows. Anything from {@link #position} on is the start of one. */
        NOTHING
    }

    private final RegularRows regular;
    private final boolean hasFastPath;
    private final @Nullable Irregularities irregularities;
    private final Dialect dialect;
    private final RowParser parser;
    private final RegularFields regularFields;
    private final int quote;
    private final RowBuilder parsed = new RowBuilder();
    private final Value scratch = new Value();

    private byte[] bytes = new byte[0];
    private int position;
    private int limit;
    private boolean endsInput;
    private int linesRead;

    /** The next of the regular rows that were found ahead. */
    private int nextRow;

    /** It starts small, since a row that proves irregular wastes those after it. */
    private int rowsAhead;

    /** Where the last search for regular rows started. */
    private int searchStart;

    private boolean isRegular;
    private int rowStart;
    private int rowEnd;
    private int rowLine;
    private String fault = "";
    private @Nullable StrayQuotes strayQuotes;

    public RowScanner(Dialect dialect) {
        regular = new RegularRows(dialect);
        hasFastPath = RegularRows.supports(dialect);
        irregularities = Irregularities.of(dialect);
        this.dialect = dialect;
        parser = dialect.layout() == Dialect.Layout.ALIGNED ? new AlignedParser(dialect) : new DelimitedParser(dialect);
        regularFields = new RegularFields(dialect);
        quote = dialect.quote();
    }

    /** Asks to hear of rows that two stray quotes may have made of several, unless the user vouches for the quotes. */
    public void watchQuotes(int width, StrayQuotes.Listener listener) {
        if (dialect.quote() != Dialect.NONE
                && !dialect.quoteGiven()
                && (width > 1 || dialect.escape() == Dialect.NONE)
                && dialect.layout() == Dialect.Layout.DELIMITED) {
            strayQuotes = new StrayQuotes(dialect, width, listener);
        }
    }

    /** The reason to give for a row past the limit. */
    public static String tooLong(int maxRowBytes) {
        return "the row is longer than the limit of " + Words.bytes(maxRowBytes)
                + " (64 MiB or a sixteenth of --memory, whichever is less)";
    }

    /** Starts on a buffer that has {@link Bytes#SLACK} bytes after {@code to}. */
    public void reset(byte[] source, int from, int to, boolean isEndOfInput) {
        bytes = source;
        position = from;
        limit = to;
        endsInput = isEndOfInput;
        linesRead = 0;
        regularFields.setText(source, regular.bounds(), /* mayHaveDoubledQuotes= */ false);
        forgetRowsAhead();
    }

    private void forgetRowsAhead() {
        regular.reset(bytes, limit);
        nextRow = 0;
        rowsAhead = 1;
        searchStart = -1;
    }

    public Found next() {
        if (lookAhead() == regular.rows()) {
            return parseFully();
        }
        moveTo(nextRow);
        return Found.ROW;
    }

    /** The rows that {@link #lookAhead} finds. */
    public RegularRows regularRows() {
        return regular;
    }

    /** Their fields. */
    public RegularFields regularFields() {
        return regularFields;
    }

    /** Returns which of the {@link #regularRows} is next. It is their count if the next row is not regular. */
    public int lookAhead() {
        if (nextRow == regular.rows() && hasFastPath && position != searchStart) {
            searchStart = position;
            regular.scan(position, linesRead, rowsAhead);
            regularFields.setText(bytes, regular.bounds(), regular.mayHaveInnerQuotes());
            rowsAhead = Math.min(2 * rowsAhead, RegularRows.MOST_ROWS);
            nextRow = 0;
            for (int row = 0; irregularities != null && row < regular.rows(); row++) {
                if (irregularities.areIn(bytes, regular.start(row), regular.end(row), limit)) {
                    regular.endAt(row);
                }
            }
        }
        return nextRow;
    }

    /** Makes one of the regular rows the current one. A row of several lines must not be passed over. */
    public void moveTo(int row) {
        isRegular = true;
        regularFields.moveTo(regular.firstBound(row), regular.fields(row));
        nextRow = row + 1;
        rowStart = regular.start(row);
        rowLine = regular.line(row);
        endRow(regular.end(row), regular.start(nextRow), regular.line(nextRow) - rowLine - 1);
    }

    private Found parseFully() {
        isRegular = false;
        rowStart = position;
        rowLine = linesRead;
        forgetRowsAhead();
        if (position == limit) {
            return Found.NOTHING;
        }
        if (bytes[position] == dialect.comment()) {
            // It is passed over as any empty row is.
            parsed.clear();
            parsed.addNull();
            return skipLine() ? Found.ROW : Found.NOTHING;
        }
        try {
            int end = parser.parse(bytes, position, limit, endsInput, parsed);
            if (end == RowParser.INCOMPLETE) {
                return Found.NOTHING;
            }
            endRow(end, Lines.after(bytes, end, limit), Lines.countEnds(bytes, position, end));
            return Found.ROW;
        } catch (BadRowException e) {
            fault = e.reason();
            return skipLine() ? Found.MALFORMED : Found.NOTHING;
        }
    }

    /** Takes the line at {@link #position} as the current row, unread. Returns false if it is not all there. */
    public boolean skipLine() {
        int end = Lines.endOf(bytes, position, limit);
        if (position == limit || (end == limit && !endsInput)) {
            return false;
        }
        rowStart = position;
        rowLine = linesRead;
        endRow(end, Lines.after(bytes, end, limit), 0);
        forgetRowsAhead();
        return true;
    }

    private void endRow(int end, int nextStart, int innerLineEnds) {
        rowEnd = end;
        position = nextStart;
        linesRead = rowLine + innerLineEnds + 1;
        if (innerLineEnds > 0 && strayQuotes != null) {
            int mostUnspaced = isRegular ? regular.mostUnspacedDelimiters(nextRow - 1) : Integer.MAX_VALUE;
            strayQuotes.look(bytes, rowStart, end, innerLineEnds, mostUnspaced);
        }
    }

    @Override
    public int count() {
        return isRegular ? regularFields.count() : parsed.count();
    }

    @Override
    public void read(int field, Value into) {
        if (isRegular) {
            regularFields.read(field, into);
        } else {
            parsed.read(field, into);
        }
    }

    @Override
    public boolean appendVerbatim(int first, int last, Block out) {
        return isRegular && regularFields.appendVerbatim(first, last, out);
    }

    /** Whether the row is blank or has only empty fields. A lone {@code ""} is a row: it is how one is written. */
    public boolean isEmptyRow() {
        if (isRegular) {
            byte first = bytes[rowStart];
            if (first > ' ' && regularFields.end(0) > rowStart && (first != quote || bytes[rowStart + 1] != quote)) {
                return false;
            }
        }
        return firstFilledField(0) < 0 && !isSpelledOut();
    }

    /** Whether a row with no value has an escape, such as {@code \N}, or is one field in quotes. */
    private boolean isSpelledOut() {
        for (int at = rowStart; at < rowEnd && bytes[rowStart] != dialect.comment(); at++) {
            if ((bytes[at] == quote && count() == 1) || bytes[at] == dialect.escape()) {
                return true;
            }
        }
        return false;
    }

    /** The first field from {@code start} on that holds more than blanks, or -1. */
    public int firstFilledField(int start) {
        for (int field = start; field < count(); field++) {
            read(field, scratch);
            for (int at = scratch.from(); at < scratch.to(); at++) {
                byte character = scratch.bytes()[at];
                if ((character != ' ' && character != '\t') || scratch.kind() == Kind.QUOTED) {
                    return field;
                }
            }
        }
        return -1;
    }

    /** Where the next row starts. */
    public int position() {
        return position;
    }

    public int linesRead() {
        return linesRead;
    }

    public int rowStart() {
        return rowStart;
    }

    /** Where the current row's line end is. */
    public int rowEnd() {
        return rowEnd;
    }

    /** The number of lines between the start of the buffer and the current row. */
    public int rowLine() {
        return rowLine;
    }

    public String rowText() {
        return new String(bytes, rowStart, rowEnd - rowStart, UTF_8);
    }

    public String fault() {
        return fault;
    }
}

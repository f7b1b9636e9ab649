package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.key.KeyEncoder;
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
    private final NullSpellings nulls;
    private final int quote;
    private final RowBuilder parsed = new RowBuilder();
    private final Block unescaped = new Block();
    private final Value scratch = new Value();

    private byte[] bytes = new byte[0];
    private int position;
    private int limit;
    private boolean endsInput;
    private int linesRead;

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
        nulls = new NullSpellings(dialect.nulls());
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
        regular.seek(source, from, to);
    }

    public Found next() {
        rowStart = position;
        rowLine = linesRead;
        isRegular = hasFastPath
                && regular.scan(position)
                && (irregularities == null
                        || !irregularities.areIn(bytes, position, regular.fieldEnd(regular.fields() - 1), limit));
        if (!isRegular) {
            return parseFully();
        }
        endRow(regular.fieldEnd(regular.fields() - 1), regular.innerLineEnds());
        return Found.ROW;
    }

    private Found parseFully() {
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
            endRow(end, Lines.countEnds(bytes, position, end));
            return Found.ROW;
        } catch (BadRowException e) {
            fault = e.reason();
            return skipLine() ? Found.MALFORMED : Found.NOTHING;
        } finally {
            regular.seek(bytes, position, limit);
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
        endRow(end, 0);
        regular.seek(bytes, position, limit);
        return true;
    }

    private void endRow(int end, int innerLineEnds) {
        rowEnd = end;
        position = Lines.after(bytes, end, limit);
        linesRead += innerLineEnds + 1;
        if (innerLineEnds > 0 && strayQuotes != null) {
            strayQuotes.look(bytes, rowStart, end, innerLineEnds);
        }
    }

    @Override
    public int count() {
        return isRegular ? regular.fields() : parsed.count();
    }

    @Override
    public void read(int field, Value into) {
        if (!isRegular) {
            parsed.read(field, into);
            return;
        }
        int from = regular.fieldStart(field);
        int to = regular.fieldEnd(field);
        if (bytes[from] == quote) {
            readQuoted(from + 1, to - 1, into);
        } else {
            into.set(nulls.kindOf(bytes, from, to), bytes, from, to - from);
        }
    }

    /** Whether the scanner has just found a regular row of so many fields. */
    public boolean isRegular(int fields) {
        return isRegular && regular.fields() == fields;
    }

    /** For a regular row: field n lies between elements n and n + 1, both excluded. */
    public int[] regularBounds() {
        return regular.bounds();
    }

    /** {@link KeyEncoder#copyIfPlain} for a field of a regular row, which may also be null or need unescaping. */
    public int copyIfPlain(int field, KeyEncoder encoder, byte[] target, int at) {
        int from = regular.fieldStart(field);
        int to = regular.fieldEnd(field);
        if (bytes[from] == quote) {
            return regular.mayHaveInnerQuotes() && firstQuote(from + 1) < to - 1
                    ? -1
                    : encoder.copyIfPlain(bytes, from + 1, to - 1, target, at);
        }
        return nulls.kindOf(bytes, from, to) == Kind.NULL ? -1 : encoder.copyIfPlain(bytes, from, to, target, at);
    }

    /** Inside a quoted field, whose closing quote ends the search. */
    private int firstQuote(int from) {
        int at = from;
        while (bytes[at] != quote) {
            at++;
        }
        return at;
    }

    private void readQuoted(int from, int to, Value into) {
        if (!regular.mayHaveInnerQuotes() || firstQuote(from) == to) {
            into.set(Kind.QUOTED, bytes, from, to - from);
            return;
        }
        unescaped.clear();
        // Each field has the same place here as in the row, so that a function can look at several at once.
        int start = from - regular.fieldStart(0);
        byte[] target = unescaped.reserve(start + to - from);
        int length = 0;
        for (int at = from; at < to; at += bytes[at] == quote ? 2 : 1) {
            target[start + length++] = bytes[at];
        }
        into.set(Kind.QUOTED, target, start, length);
    }

    @Override
    public boolean appendVerbatim(int first, int last, Block out) {
        if (!isRegular || last >= regular.fields()) {
            return false;
        }
        int from = regular.fieldStart(first);
        out.append(bytes, from, regular.fieldEnd(last) - from);
        return true;
    }

    /** Whether the row is blank or has only empty fields. A lone {@code ""} is a row: it is how one is written. */
    public boolean isEmptyRow() {
        if (isRegular) {
            byte first = bytes[rowStart];
            if (first > ' ' && regular.fieldEnd(0) > rowStart && (first != quote || bytes[rowStart + 1] != quote)) {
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

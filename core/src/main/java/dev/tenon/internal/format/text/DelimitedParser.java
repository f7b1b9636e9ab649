package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.words.Words;
import org.jspecify.annotations.Nullable;

/** The full rules for delimiters and quotes. */
final class DelimitedParser implements RowParser {
    private static final int NOT_QUOTED = -2;

    private final Dialect dialect;
    private final byte[] delimiter;
    private final boolean splitsAtBlanks;
    private final NullSpellings nulls;
    private final @Nullable Escapes escapes;

    private byte[] bytes = new byte[0];
    private int limit;
    private boolean endsInput;

    DelimitedParser(Dialect dialect) {
        this.dialect = dialect;
        this.delimiter = dialect.delimiter().getBytes(UTF_8);
        this.splitsAtBlanks = dialect.layout() == Dialect.Layout.BLANKS;
        this.nulls = new NullSpellings(dialect.nulls());
        this.escapes = dialect.escape() == Dialect.NONE ? null : new Escapes(dialect);
    }

    @Override
    public int parse(byte[] source, int from, int to, boolean last, RowBuilder into) {
        bytes = source;
        limit = to;
        endsInput = last;
        into.clear();
        int at = splitsAtBlanks ? from + separatorLength(from) : from;
        while (true) {
            int end = parseQuoted(at, into);
            at = end != NOT_QUOTED ? end : escapes == null ? parseUnquoted(at, into) : parseEscaped(at, escapes, into);
            if (at == INCOMPLETE) {
                return INCOMPLETE;
            }
            if (into.count() > RowScanner.MAX_COLUMNS) {
                throw new BadRowException("the row has more than " + Words.number(RowScanner.MAX_COLUMNS)
                        + " fields, which is the limit. If the delimiter is another, add "
                        + dialect.advice().option("--delimiter", "TEXT"));
            }
            int next = at + separatorLength(at);
            if (next == at || (splitsAtBlanks && endsRow(next))) {
                return next == limit && !endsInput ? INCOMPLETE : next;
            }
            at = next;
        }
    }

    private int parseUnquoted(int from, RowBuilder into) {
        int at = from;
        while (!endsField(at)) {
            at++;
        }
        if (at == limit && !endsInput) {
            return INCOMPLETE;
        }
        into.add(nulls.kindOf(bytes, from, at), bytes, from, at - from);
        return at;
    }

    private int parseEscaped(int from, Escapes known, RowBuilder into) {
        Block text = into.text();
        int start = text.length();
        int at = from;
        for (; !endsField(at) || precedesEscapedLineFeed(at); at++) {
            int meaning = bytes[at] == dialect.escape() && at + 1 < limit
                    ? known.meaningOf(bytes[at + 1])
                    : Escapes.NOT_AN_ESCAPE;
            text.append(meaning == Escapes.NOT_AN_ESCAPE ? bytes[at] : (byte) meaning);
            at += meaning == Escapes.NOT_AN_ESCAPE ? 0 : 1;
            if (meaning == '\r' && bytes[at] == '\r' && at + 1 < limit && bytes[at + 1] == '\n') {
                // One escape is enough for a CRLF.
                text.append(bytes[++at]);
            }
        }
        if (at == limit && !endsInput) {
            return INCOMPLETE;
        }
        if (nulls.kindOf(bytes, from, at) == Kind.NULL) {
            text.setLength(start);
            into.add(Kind.NULL, bytes, from, at - from);
        } else if (at - from == 2 && bytes[from] == dialect.escape() && bytes[from + 1] == 'N') {
            text.setLength(start);
            into.addNull();
        } else {
            // Text that only its escapes tell from null needs quotes for that when it is written.
            into.endValue(nulls.kindOf(text.bytes(), start, text.length()) == Kind.NULL ? Kind.QUOTED : Kind.TEXT);
        }
        return at;
    }

    /** Of a CRLF in a value, MySQL escapes only the LF. */
    private boolean precedesEscapedLineFeed(int at) {
        return at + 1 < limit
                && bytes[at] == '\r'
                && bytes[at + 1] == dialect.escape()
                && (at + 2 < limit ? bytes[at + 2] == '\n' : !endsInput);
    }

    private int parseQuoted(int from, RowBuilder into) {
        int open = skipBlanks(from);
        if (open == limit || bytes[open] != dialect.quote()) {
            return NOT_QUOTED;
        }
        int close = findClosingQuote(open);
        int end = close == limit ? limit : skipBlanks(close + 1);
        // What follows the quote may be the first bytes of a longer delimiter.
        if (!endsInput && !endsFieldForCertain(end)) {
            return INCOMPLETE;
        }
        if (close == limit) {
            throw malformed(open, close, "a quoted field is never closed");
        }
        if (!endsField(end)) {
            if (bytes[close - 1] == '\\' || holdsFieldEnd(open, close)) {
                throw malformed(open, close + 1, "text follows the closing quote of a field");
            }
            return NOT_QUOTED;
        }
        if (dialect.distrustsLongQuotes() && holds('\t', open, close) && holdsLineEnd(open, close)) {
            throw new BadRowException("a quoted field holds both a tab and a line end, so its quotes may be stray ones."
                    + " Add " + dialect.advice().option("--quote", "none") + " if they are text, or "
                    + dialect.advice().option("--quote", "\"") + " if they are real");
        }
        appendUnescaped(open + 1, close, into.text());
        into.endValue(close == open + 1 && dialect.emptyQuotesAreNull() ? Kind.NULL : Kind.QUOTED);
        return end;
    }

    /** Whether the bytes at hand are enough to tell if a field ends at {@code at}. */
    private boolean endsFieldForCertain(int at) {
        for (int index = 0; index < Math.max(1, delimiter.length); index++) {
            if (at + index == limit) {
                return false;
            }
            if (endsRow(at + index)) {
                break;
            }
        }
        return true;
    }

    private int findClosingQuote(int open) {
        for (int at = open + 1; at < limit; at++) {
            if (startsEscape(at)) {
                at++;
            } else if (bytes[at] == dialect.quote()) {
                return at;
            }
        }
        return limit;
    }

    private boolean startsEscape(int at) {
        if (at + 1 == limit) {
            return false;
        }
        byte next = bytes[at + 1];
        return bytes[at] == dialect.escape()
                ? next == dialect.quote() || next == dialect.escape() || next == '\n' || next == '\r'
                : bytes[at] == dialect.quote() && next == dialect.quote();
    }

    private void appendUnescaped(int from, int to, Block out) {
        int pending = from;
        for (int at = from; at < to; at++) {
            if (startsEscape(at)) {
                out.append(bytes, pending, at - pending);
                pending = ++at;
            }
        }
        out.append(bytes, pending, to - pending);
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < limit && (bytes[at] == ' ' || bytes[at] == '\t') && separatorLength(at) == 0) {
            at++;
        }
        return at;
    }

    private boolean endsRow(int at) {
        return at == limit || bytes[at] == '\n' || bytes[at] == '\r';
    }

    private boolean endsField(int at) {
        return endsRow(at) || separatorLength(at) > 0;
    }

    private int separatorLength(int at) {
        int end = at;
        if (splitsAtBlanks) {
            while (end < limit && (bytes[end] == ' ' || bytes[end] == '\t')) {
                end++;
            }
            return end - at;
        }
        for (byte expected : delimiter) {
            if (end == limit || bytes[end++] != expected) {
                return 0;
            }
        }
        return delimiter.length;
    }

    private boolean holdsFieldEnd(int from, int to) {
        for (int at = from; at < to; at++) {
            if (endsField(at)) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsLineEnd(int from, int to) {
        return holds('\n', from, to) || holds('\r', from, to);
    }

    private boolean holds(char wanted, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] == wanted) {
                return true;
            }
        }
        return false;
    }

    private BadRowException malformed(int from, int to, String fault) {
        for (int at = from + 1; at < to && dialect.escape() == Dialect.NONE; at++) {
            if (bytes[at] == dialect.quote() && bytes[at - 1] == '\\') {
                return new BadRowException("a quoted field has a backslash before a quote. If that escapes it, add "
                        + dialect.advice().option("--escape", "\\"));
            }
        }
        return new BadRowException(fault + ". If quotes are ordinary text in this table, add "
                + dialect.advice().option("--quote", "none"));
    }
}

package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;

/** Writes values in a {@link TextStyle}, so that they read back as they were. */
public final class Speller {
    private final TextStyle style;
    private final byte[] delimiter;
    private final byte[] nullText;
    private final int quote;
    private final int escape;
    private final long delimiters;
    private final long quotes;
    /** Tab-separated readers often know no quoting, so there a quote inside a value is left alone. */
    private final boolean quotesInnerQuotes;

    public Speller(TextStyle style) {
        this.style = style;
        this.delimiter = style.delimiter().getBytes(UTF_8);
        this.nullText = style.nullText().getBytes(UTF_8);
        this.quote = style.quote();
        this.escape = style.escape();
        this.delimiters = (delimiter[0] & 0xFFL) * Bytes.LOW_BITS;
        this.quotes = (quote & 0xFFL) * Bytes.LOW_BITS;
        this.quotesInnerQuotes = !style.delimiter().equals("\t");
    }

    public void appendDelimiter(Block out) {
        if (delimiter.length == 1) {
            out.append(delimiter[0]);
        } else {
            out.append(delimiter);
        }
    }

    /** Ends the line that began at {@code lineStart}. An empty one would read as no row, so it gets quotes. */
    public void endLine(int lineStart, Block out) {
        if (out.length() == lineStart && quote != Dialect.NONE) {
            out.append((byte) quote);
            out.append((byte) quote);
        }
        out.append((byte) '\n');
    }

    /** Returns false, having appended nothing, if the style cannot hold the value; see {@link #refusal}. */
    public boolean append(Value value, Block out) {
        if (value.isNull()) {
            boolean keepsSpelling = style.keepsNullSpellings() && !needsQuotes(value) && !hasMarks(value);
            if (keepsSpelling && value.length() > 0) {
                value.appendTo(out);
            } else {
                out.append(nullText);
            }
        } else if (value.kind() == Kind.UNWRITABLE) {
            return false;
        } else if (escape != Dialect.NONE) {
            return appendEscaped(value, out);
        } else if (quote == Dialect.NONE) {
            if (needsQuotes(value) || (nullText.length > 0 && value.is(nullText))) {
                return false;
            }
            value.appendTo(out);
        } else if (value.kind() == Kind.QUOTED || value.length() == 0 || needsQuotes(value) || isNullText(value)) {
            appendQuoted(value, out);
        } else {
            value.appendTo(out);
        }
        return true;
    }

    /** In quotes, as Spark reads it; without them, as Hive, MySQL and PostgreSQL do. */
    private boolean appendEscaped(Value value, Block out) {
        boolean hasMarks = hasMarks(value);
        boolean inQuotes = quote != Dialect.NONE;
        boolean staysAsItIs = !hasMarks && !needsQuotes(value);
        if (value.kind() == Kind.NATIVE
                || (staysAsItIs
                        && !isNullText(value)
                        && !(inQuotes && (value.kind() == Kind.QUOTED || value.length() == 0)))) {
            value.appendTo(out);
            return true;
        }
        if (staysAsItIs && !inQuotes) {
            return value.length() == 0;
        }
        appendQuoteIfAny(out);
        for (int at = value.from(); at < value.to(); at++) {
            byte character = value.bytes()[at];
            boolean isLineEnd = !inQuotes && (character == '\n' || character == '\r');
            if (character == escape || character == quote || isLineEnd || (!inQuotes && character == delimiter[0])) {
                out.append((byte) escape);
            }
            // Hive cuts its lines before it looks for escapes.
            out.append(isLineEnd && escape == '\\' ? (byte) (character == '\n' ? 'n' : 'r') : character);
        }
        appendQuoteIfAny(out);
        return true;
    }

    private void appendQuoteIfAny(Block out) {
        if (quote != Dialect.NONE) {
            out.append((byte) quote);
        }
    }

    /** False if the style has no escapes. */
    private boolean hasMarks(Value value) {
        for (int at = value.from(); escape != Dialect.NONE && at < value.to(); at++) {
            if (value.bytes()[at] == escape || value.bytes()[at] == quote) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@link #append} changes no text that is made of letters, digits and {@code + - . :}. */
    public boolean keepsNumbersAndTimes() {
        return !isInNumberOrTime(delimiter[0])
                && !isInNumberOrTime(quote)
                && !isInNumberOrTime(escape)
                && (nullText.length == 0 || !isInNumberOrTime(nullText[0]));
    }

    private static boolean isInNumberOrTime(int character) {
        return character != Dialect.NONE && (Character.isLetterOrDigit(character) || "+-.:".indexOf(character) >= 0);
    }

    private boolean isNullText(Value value) {
        return value.length() == nullText.length && value.is(nullText);
    }

    private boolean needsQuotes(Value value) {
        byte[] bytes = value.bytes();
        int to = value.to();
        for (int at = firstSuspect(bytes, value.from(), to); at < to; at++) {
            byte character = bytes[at];
            if (character == '\n'
                    || character == '\r'
                    || (character == delimiter[0] && startsDelimiter(bytes, at, to))
                    || (character == quote && (quotesInnerQuotes || onlySpaces(bytes, value.from(), at)))) {
                return true;
            }
        }
        return false;
    }

    /** Passes, by the word, bytes that are above the line ends, and neither the quote nor the delimiter's first. */
    private int firstSuspect(byte[] bytes, int from, int to) {
        int at = from;
        long suspects;
        do {
            long word = Bytes.getLong(bytes, at);
            // A borrow marks further bytes only after one that is truly below the limit.
            suspects =
                    (below('\r' + 1, word) | below(1, word ^ delimiters) | below(1, word ^ quotes)) & Bytes.HIGH_BITS;
            at += Long.numberOfTrailingZeros(suspects) >>> 3;
        } while (suspects == 0 && at < to);
        return at;
    }

    private static long below(int limit, long word) {
        return (word - limit * Bytes.LOW_BITS) & ~word;
    }

    /** Counts the delimiter that will follow too: a value that ends in ":" runs into "::". */
    private boolean startsDelimiter(byte[] bytes, int at, int to) {
        for (int index = 1; index < delimiter.length; index++) {
            byte next = at + index < to ? bytes[at + index] : delimiter[at + index - to];
            if (next != delimiter[index]) {
                return false;
            }
        }
        return true;
    }

    private static boolean onlySpaces(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] == ' ') {
            at++;
        }
        return at == to;
    }

    private void appendQuoted(Value value, Block out) {
        byte[] bytes = value.bytes();
        out.append((byte) quote);
        int pending = value.from();
        for (int at = pending; at < value.to(); at++) {
            if (bytes[at] == quote) {
                out.append(bytes, pending, at + 1 - pending);
                pending = at;
            }
        }
        out.append(bytes, pending, value.to() - pending);
        out.append((byte) quote);
    }

    /** Why {@link #append} refused a value. */
    public String refusal(Value value) {
        if (value.kind() == Kind.UNWRITABLE) {
            return value.text();
        }
        boolean hive = style.delimiter().equals(Dialect.HIVE_DELIMITER);
        return (hive ? "hive output" : "output without quotes") + " cannot hold " + Words.quoted(value.text())
                + (needsQuotes(value) ? ", which has a line end or the delimiter in it" : ", which would read as null")
                + (hive
                        ? (escape == Dialect.NONE
                                        ? ". Add --out-escape '\\' for a table that is ESCAPED BY it, or choose"
                                        : ". Choose")
                                + " another format with --to"
                        : ". Add --out-quote '\"'");
    }
}

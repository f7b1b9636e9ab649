package dev.tenon.internal.format.text;

import static dev.tenon.internal.data.row.Bytes.SEVEN_BITS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Bytes;

/**
 * The scanner's fast path. It finds the fields of a batch of rows that are spelled as a CSV writer would spell them, and
 * copies nothing. It marks the special bytes of 64 at a time in a mask, so that field lengths cause few mispredicted
 * branches.
 */
public final class RegularRows {
    /** Their text is then still in the first cache when their keys are copied. */
    public static final int MOST_ROWS = 64;

    private static final int WINDOW_BYTES = 64;

    /** Room is checked once a window, whose bytes may all be line ends, which take two bounds each. */
    private static final int SPARE_BOUNDS = 2 * WINDOW_BYTES;

    /** Added to a byte's low seven bits, this carries into the high bit unless the byte is CR or below. */
    private static final long PAST_CR = (0x80 - '\r' - 1) * Bytes.LOW_BITS;
    /** Multiplying by this gathers the high bits of eight bytes in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    private static final long EVEN_BITS = 0x5555555555555555L;

    private final int delimiter;
    private final int quote;
    private final long delimiters;
    private final long quotes;

    private final boolean takesLineEndsInQuotes;

    // The compiler keeps a field in a register, where it would build a constant anew for each word.
    private final long sevenBits;
    private final long pastCr;
    private final long gather;

    private byte[] bytes = new byte[0];
    private int limit;

    /** The special bytes of some windows in a row. They are found in a loop of their own, which keeps its constants at hand. */
    private final long[] masks = new long[MOST_ROWS];

    private int windowsAhead;
    private int masksStart;
    private int masksEnd;

    /** Field n of a row lies between its bounds n and n + 1, both excluded. */
    private int[] bounds = new int[1024];

    // One more of each, for the row after the last.
    private final int[] firstBounds = new int[MOST_ROWS + 1];
    private final int[] lines = new int[MOST_ROWS + 1];
    private final int[] quotedBefore = new int[MOST_ROWS + 1];

    private int rows;
    private int line;

    /** The delimiters in quotes so far, less some that a space follows. */
    private int quotedDelimiters;

    private boolean mayHaveInnerQuotes;

    RegularRows(Dialect dialect) {
        delimiter = dialect.delimiter().isEmpty()
                ? Dialect.NONE
                : dialect.delimiter().charAt(0);
        quote = dialect.quote();
        delimiters = (delimiter & 0x7F) * Bytes.LOW_BITS;
        quotes = (quote & 0x7F) * Bytes.LOW_BITS;

        takesLineEndsInQuotes = !dialect.distrustsLongQuotes();
        sevenBits = SEVEN_BITS;
        pastCr = PAST_CR;
        gather = GATHER;
    }

    static boolean supports(Dialect dialect) {
        return dialect.layout() == Dialect.Layout.DELIMITED
                && dialect.delimiter().getBytes(UTF_8).length <= 1;
    }

    /** Starts on a buffer, with no rows found. */
    void reset(byte[] source, int to) {
        bytes = source;
        limit = to;
        rows = 0;
        masksStart = 0;
        masksEnd = 0;
    }

    /** Finds the rows from {@code start} on, up to the first that is not regular or not whole. */
    void scan(int start, int firstLine, int mostRows) {
        bounds[0] = start - 1;
        lines[0] = firstLine;
        line = firstLine;
        quotedDelimiters = 0;
        mayHaveInnerQuotes = false;
        windowsAhead = mostRows;
        rows = findRows(start, mostRows);
    }

    private int findRows(int start, int mostRows) {
        byte[] text = bytes;
        int[] found = bounds;
        int separator = delimiter;
        int base = windowAt(start);
        // The special bytes of the window at the base that have not been looked at.
        long mask = maskOf(base) & -1L << (start - base);
        int last = 0;
        int count = 0;
        while (true) {
            while (mask == 0) {
                base += WINDOW_BYTES;
                if (base >= masksEnd) {
                    if (base >= limit) {
                        return count;
                    }
                    findMasks(base);
                }
                if (last >= found.length - SPARE_BOUNDS) {
                    return count > 0 ? count : makeRoom();
                }
                mask = maskOf(base);
            }
            int at = base + Long.numberOfTrailingZeros(mask);
            mask &= mask - 1;
            byte special = text[at];
            if (special == separator) {
                found[++last] = at;
            } else if (special == quote) {
                if (last >= found.length - SPARE_BOUNDS) {
                    return count > 0 ? count : makeRoom();
                }
                if (at != found[last] + 1) {
                    return count;
                }
                // Most quoted fields are short, and hold nothing special but delimiters.
                if (mask == 0 && base + WINDOW_BYTES < masksEnd) {
                    base += WINDOW_BYTES;
                    mask = maskOf(base);
                }
                int close = base + Long.numberOfTrailingZeros(mask);
                int skipped = 0;
                for (; mask != 0 && text[close] == delimiter; skipped++) {
                    mask &= mask - 1;
                    close = base + Long.numberOfTrailingZeros(mask);
                }
                if (mask != 0 && text[close] == quote && text[close + 1] != quote) {
                    quotedDelimiters += skipped;
                    mask &= mask - 1;
                } else {
                    mayHaveInnerQuotes = true;
                    close = findClosingQuote(at + 1);
                    if (close < 0) {
                        return count;
                    }
                    base = windowAt(close + 1);
                    mask = maskOf(base) & -1L << (close + 1 - base);
                }
                if (!endsField(text[close + 1])) {
                    return count;
                }
            } else if ((special == '\n' || special == '\r') && at != found[last]) {
                // The next row starts after the LF of a CRLF, which so is its first bound, and is passed over above.
                found[last + 1] = at;
                last += 2;
                found[last] = special == '\r' ? Lines.after(text, at, limit) - 1 : at;
                firstBounds[++count] = last;
                lines[count] = ++line;
                quotedBefore[count] = quotedDelimiters;
                if (count == mostRows) {
                    return count;
                }
            }
        }
    }

    /** The start of the window that has a position, whose mask it makes sure is known. */
    private int windowAt(int position) {
        if (position < masksStart || position >= masksEnd) {
            findMasks(position);
        }
        return position - (position - masksStart) % WINDOW_BYTES;
    }

    private long maskOf(int window) {
        return masks[(window - masksStart) >>> 6];
    }

    private boolean endsField(byte next) {
        return next == delimiter || next == '\n' || next == '\r';
    }

    /**
     * Finds the end of the first odd run of quotes, or returns -1. Prose is full of delimiters and doubled quotes, and
     * this takes a branch for neither.
     */
    private int findClosingQuote(int from) {
        for (int base = from; base < limit; ) {
            long quoteBits = quotesFrom(base);
            // Adding its first bit to a run carries to just after it, and the two bits' parities give its length's.
            long runStarts = quoteBits & ~(quoteBits << 1);
            long afterOddRuns = (((quoteBits + (runStarts & EVEN_BITS)) & ~EVEN_BITS)
                            | ((quoteBits + (runStarts & ~EVEN_BITS)) & EVEN_BITS))
                    & ~quoteBits;
            // A run at the window's end may go on, so the next window starts with any odd quote of it.
            int passed = afterOddRuns != 0
                    ? Long.numberOfTrailingZeros(afterOddRuns)
                    : WINDOW_BYTES - (Long.numberOfLeadingZeros(~quoteBits) & 1);
            if (!countLineEnds(base, specialsFrom(base) & ~quoteBits & (-1L >>> -passed))) {
                return -1;
            }
            base += passed;
            if (afterOddRuns != 0) {
                return base < limit ? base - 1 : -1;
            }
        }
        return -1;
    }

    /** The mask of a window that starts anywhere. */
    private long specialsFrom(int position) {
        if (position < masksStart || position + 2 * WINDOW_BYTES > masksEnd) {
            findMasks(position);
        }
        int window = (position - masksStart) >>> 6;
        int offset = position - masksStart;
        return masks[window] >>> offset | masks[window + 1] << 1 << ~offset;
    }

    /** Returns false if the full parser has to judge a line end in quotes. */
    private boolean countLineEnds(int base, long specials) {
        int lineEnds = 0;
        int unspaced = 0;
        for (long bits = specials; bits != 0; bits &= bits - 1) {
            int at = base + Long.numberOfTrailingZeros(bits);
            // The byte before, this one and the next. A branch on them would often be mispredicted.
            int around = Bytes.getInt(bytes, at - 1);
            int special = around >>> 8 & 0xFF;
            lineEnds += isEqual(special, '\r') | (isEqual(special, '\n') & ~isEqual(around & 0xFF, '\r'));
            unspaced += isEqual(special, delimiter) & ~isEqual(around >>> 16 & 0xFF, ' ');
        }
        line += lineEnds;
        quotedDelimiters += unspaced;
        return takesLineEndsInQuotes || lineEnds == 0;
    }

    /** 1 or 0, for numbers that are not negative. */
    private static int isEqual(int first, int second) {
        return ((first ^ second) - 1) >>> 31;
    }

    /** Leaves this row to the full parser, and has room for more fields next time. */
    private int makeRoom() {
        bounds = new int[Math.min(bounds.length * 2, RowScanner.MAX_COLUMNS)];
        return 0;
    }

    /** Bit n of a mask is set if byte n of its window is the delimiter, the quote, a line end or a lower control character. */
    private void findMasks(int from) {
        byte[] text = bytes;
        int windows = Math.min(windowsAhead, (limit - from) / WINDOW_BYTES + 1);
        for (int window = 0; window < windows; window++) {
            int base = from + window * WINDOW_BYTES;
            masks[window] = ~(ordinaries(text, base + 56) << 56
                    | ordinaries(text, base)
                    | ordinaries(text, base + 8) << 8
                    | ordinaries(text, base + 16) << 16
                    | ordinaries(text, base + 24) << 24
                    | ordinaries(text, base + 32) << 32
                    | ordinaries(text, base + 40) << 40
                    | ordinaries(text, base + 48) << 48);
        }
        masksStart = from;
        masksEnd = from + windows * WINDOW_BYTES;
        if (masksEnd > limit) {
            masks[windows - 1] &= (1L << (limit - from)) - 1;
        }
    }

    /** A bit for each of eight bytes. Each sum sets a byte's high bit if it is not that special, and carries no further. */
    private long ordinaries(byte[] text, int at) {
        long word = Bytes.getLong(text, at);
        long low = word & SEVEN_BITS;
        long ordinary = (((low ^ delimiters) + sevenBits) & ((low ^ quotes) + sevenBits) & (low + pastCr)) | word;
        return ((ordinary & Bytes.HIGH_BITS) * gather) >>> 56;
    }

    /** Bit n is set if byte n of the window is the quote. */
    private long quotesFrom(int base) {
        byte[] text = bytes;
        return ~(nonQuotes(text, base + 56) << 56
                | nonQuotes(text, base)
                | nonQuotes(text, base + 8) << 8
                | nonQuotes(text, base + 16) << 16
                | nonQuotes(text, base + 24) << 24
                | nonQuotes(text, base + 32) << 32
                | nonQuotes(text, base + 40) << 40
                | nonQuotes(text, base + 48) << 48);
    }

    private long nonQuotes(byte[] text, int at) {
        long word = Bytes.getLong(text, at);
        return (((((word & SEVEN_BITS) ^ quotes) + sevenBits | word) & Bytes.HIGH_BITS) * gather) >>> 56;
    }

    /** Forgets the rows from this one on. */
    void endAt(int row) {
        rows = row;
    }

    public byte delimiter() {
        return (byte) delimiter;
    }

    public int rows() {
        return rows;
    }

    /** Field n of a row lies between the elements {@code firstBound(row) + n} and the next, both excluded. */
    public int[] bounds() {
        return bounds;
    }

    public int firstBound(int row) {
        return firstBounds[row];
    }

    /** The first row from {@code first} on that has not so many fields, or that ends after {@code usualEnd}. */
    public int endOfUsual(int first, int mostRows, int width, int usualEnd) {
        int end = Math.min(rows, first + mostRows);
        int row = first;
        while (row < end && fields(row) == width) {
            row++;
        }
        while (row > first && end(row - 1) > usualEnd) {
            row--;
        }
        return row;
    }

    int fields(int row) {
        return firstBounds[row + 1] - firstBounds[row] - 1;
    }

    /** This and {@link #line} also take the row after the last. */
    int start(int row) {
        return bounds[firstBounds[row]] + 1;
    }

    /** Where its line end is. */
    int end(int row) {
        return bounds[firstBounds[row + 1] - 1];
    }

    public int line(int row) {
        return lines[row];
    }

    /** No more of a row's delimiters than this, in quotes or not, have no space after them. */
    int mostUnspacedDelimiters(int row) {
        return fields(row) - 1 + quotedBefore[row + 1] - quotedBefore[row];
    }

    /** False if no field of any row has a doubled quote. */
    public boolean mayHaveInnerQuotes() {
        return mayHaveInnerQuotes;
    }
}

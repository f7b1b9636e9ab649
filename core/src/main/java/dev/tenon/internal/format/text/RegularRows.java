package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Bytes;

/**
 * The scanner's fast path. It finds the fields of a row that is spelled as a CSV writer would spell it, and copies
 * nothing. It marks the special bytes of 64 at a time in a mask, so that field lengths cause few mispredicted branches.
 */
final class RegularRows {
    private static final int WINDOW_BYTES = 64;
    private static final long SEVEN_BITS = ~Bytes.HIGH_BITS;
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

    private byte[] bytes = new byte[0];
    private int limit;
    private int window;
    /** The special bytes of the window that have not been looked at. */
    private long pending;

    /** Field n lies between {@code bounds[n]} and {@code bounds[n + 1]}, both excluded. */
    private int[] bounds = new int[64];

    private int fields;
    private int innerLineEnds;
    private boolean mayHaveInnerQuotes;

    RegularRows(Dialect dialect) {
        delimiter = dialect.delimiter().isEmpty()
                ? Dialect.NONE
                : dialect.delimiter().charAt(0);
        quote = dialect.quote();
        delimiters = (delimiter & 0x7F) * Bytes.LOW_BITS;
        quotes = (quote & 0x7F) * Bytes.LOW_BITS;

        takesLineEndsInQuotes = !dialect.distrustsLongQuotes();
    }

    static boolean supports(Dialect dialect) {
        return dialect.layout() == Dialect.Layout.DELIMITED
                && dialect.delimiter().getBytes(UTF_8).length <= 1;
    }

    void seek(byte[] source, int from, int to) {
        bytes = source;
        limit = to;
        window = from - WINDOW_BYTES;
        pending = 0;
    }

    /** Finds the row at {@code start}, which follows the last one found. After false, call {@link #seek}. */
    boolean scan(int start) {
        byte[] text = bytes;
        int[] found = bounds;
        long mask = pending;
        int base = window;
        int count = 0;
        found[0] = start - 1;
        innerLineEnds = 0;
        mayHaveInnerQuotes = false;
        while (true) {
            while (mask == 0) {
                base += WINDOW_BYTES;
                if (base >= limit) {
                    return false;
                }
                mask = specials(base);
            }
            int at = base + Long.numberOfTrailingZeros(mask);
            mask &= mask - 1;
            byte special = text[at];
            if (special == delimiter) {
                if (++count >= found.length - 1) {
                    return makeRoom();
                }
                found[count] = at;
            } else if (special == '\n' || special == '\r') {
                // Before the start is the LF of the last row's CRLF.
                if (at >= start) {
                    found[++count] = at;
                    fields = count;
                    pending = mask;
                    window = base;
                    return true;
                }
            } else if (special == quote) {
                pending = mask;
                window = base;
                if (at != found[count] + 1 || !passQuotedField(at)) {
                    return false;
                }
                mask = pending;
                base = window;
            }
        }
    }

    /** Moves past the closing quote, if a delimiter or line end follows it. */
    private boolean passQuotedField(int open) {
        // Most quoted fields are short and hold nothing special, so that their closing quote is the next in the mask.
        if (pending == 0 && window + WINDOW_BYTES < limit) {
            window += WINDOW_BYTES;
            pending = specials(window);
        }
        int close = window + Long.numberOfTrailingZeros(pending);
        if (pending != 0 && bytes[close] == quote && bytes[close + 1] != quote) {
            pending &= pending - 1;
        } else {
            mayHaveInnerQuotes = true;
            close = findClosingQuote(open + 1);
            seek(bytes, close + 1, limit);
        }
        byte next = bytes[close + 1];
        return close > open && (next == delimiter || next == '\n' || next == '\r');
    }

    /**
     * Finds the end of the first odd run of quotes, or returns -1. Prose is full of delimiters and doubled quotes, and
     * this takes a branch for neither.
     */
    private int findClosingQuote(int from) {
        for (int base = from; base < limit; ) {
            long quoteBits = windowMatches(base, quotes, SEVEN_BITS);
            // Adding its first bit to a run carries to just after it, and the two bits' parities give its length's.
            long runStarts = quoteBits & ~(quoteBits << 1);
            long afterOddRuns = (((quoteBits + (runStarts & EVEN_BITS)) & ~EVEN_BITS)
                            | ((quoteBits + (runStarts & ~EVEN_BITS)) & EVEN_BITS))
                    & ~quoteBits;
            // A run at the window's end may go on, so the next window starts with any odd quote of it.
            int passed = afterOddRuns != 0
                    ? Long.numberOfTrailingZeros(afterOddRuns)
                    : WINDOW_BYTES - (Long.numberOfLeadingZeros(~quoteBits) & 1);
            if (!countLineEnds(base, windowMatches(base, 0, PAST_CR) & (-1L >>> -passed))) {
                return -1;
            }
            base += passed;
            if (afterOddRuns != 0) {
                return base < limit ? base - 1 : -1;
            }
        }
        return -1;
    }

    /** Returns false if the full parser has to judge a line end in quotes. */
    private boolean countLineEnds(int base, long controlBits) {
        for (long bits = controlBits; bits != 0; bits &= bits - 1) {
            int at = base + Long.numberOfTrailingZeros(bits);
            if (bytes[at] == '\r' || (bytes[at] == '\n' && bytes[at - 1] != '\r')) {
                innerLineEnds++;
            }
        }
        return takesLineEndsInQuotes || innerLineEnds == 0;
    }

    /** Leaves this row to the full parser, and has room for more fields next time. */
    private boolean makeRoom() {
        bounds = new int[Math.min(bounds.length * 2, RowScanner.MAX_COLUMNS + 1)];
        return false;
    }

    /** Bit n is set if byte n of the window is the delimiter, the quote, a line end or a lower control character. */
    private long specials(int base) {
        byte[] text = bytes;
        long mask = specials(Bytes.getLong(text, base))
                | specials(Bytes.getLong(text, base + 8)) << 8
                | specials(Bytes.getLong(text, base + 16)) << 16
                | specials(Bytes.getLong(text, base + 24)) << 24
                | specials(Bytes.getLong(text, base + 32)) << 32
                | specials(Bytes.getLong(text, base + 40)) << 40
                | specials(Bytes.getLong(text, base + 48)) << 48
                | specials(Bytes.getLong(text, base + 56)) << 56;
        int available = limit - base;
        return available >= WINDOW_BYTES ? mask : mask & ((1L << available) - 1);
    }

    /** Each sum sets a byte's high bit if it is not that special. No sum carries into the next byte. */
    private long specials(long word) {
        long low = word & SEVEN_BITS;
        long ordinary = (((low ^ delimiters) + SEVEN_BITS) & ((low ^ quotes) + SEVEN_BITS) & (low + PAST_CR)) | word;
        return gather(ordinary);
    }

    /** Bit n is set if byte n of the window is ASCII and, once xored with the pattern, takes the addend without a carry. */
    private long windowMatches(int base, long pattern, long addend) {
        byte[] text = bytes;
        return matches(Bytes.getLong(text, base + 56), pattern, addend) << 56
                | matches(Bytes.getLong(text, base + 48), pattern, addend) << 48
                | matches(Bytes.getLong(text, base + 40), pattern, addend) << 40
                | matches(Bytes.getLong(text, base + 32), pattern, addend) << 32
                | matches(Bytes.getLong(text, base + 24), pattern, addend) << 24
                | matches(Bytes.getLong(text, base + 16), pattern, addend) << 16
                | matches(Bytes.getLong(text, base + 8), pattern, addend) << 8
                | matches(Bytes.getLong(text, base), pattern, addend);
    }

    private static long matches(long word, long pattern, long addend) {
        return gather((((word & SEVEN_BITS) ^ pattern) + addend) | word);
    }

    /** A bit for each byte whose high bit is clear. */
    private static long gather(long ordinary) {
        return ((~ordinary & Bytes.HIGH_BITS) * GATHER) >>> 56;
    }

    int fields() {
        return fields;
    }

    int[] bounds() {
        return bounds;
    }

    boolean mayHaveInnerQuotes() {
        return mayHaveInnerQuotes;
    }

    int fieldStart(int field) {
        return bounds[field] + 1;
    }

    int fieldEnd(int field) {
        return bounds[field + 1];
    }

    int innerLineEnds() {
        return innerLineEnds;
    }
}

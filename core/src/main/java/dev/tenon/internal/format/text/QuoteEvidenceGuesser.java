package dev.tenon.internal.format.text;

/** Takes the first line end that is outside quotes, judging by the first quote that can only open or only close. */
public record QuoteEvidenceGuesser() implements RowStartGuesser {
    /** If a line end is followed by this much text without a quote, it is most likely not inside one. */
    private static final int EVIDENCE_BYTES = 2_048;

    @Override
    public int guess(byte[] bytes, int from, int to, Dialect dialect) {
        int evidenceEnd = Math.min(to, Lines.endOf(bytes, from, to) + EVIDENCE_BYTES);
        boolean quoted = startsInQuotes(bytes, from, evidenceEnd, dialect);
        for (int at = from; at < to; at++) {
            if (isQuote(bytes, from, at, dialect)) {
                quoted = !quoted;
            } else if (!quoted
                    && (bytes[at] == '\n' || bytes[at] == '\r')
                    && !isEscaped(bytes, from, at > from && bytes[at - 1] == '\r' ? at - 1 : at, dialect)) {
                return at + 1;
            }
        }
        return Math.min(to, Lines.endOf(bytes, from, to) + 1);
    }

    private static boolean startsInQuotes(byte[] bytes, int from, int to, Dialect dialect) {
        boolean flipped = false;
        int at = from;
        while (at < to) {
            int runStart = at;
            while (at < to && isQuote(bytes, from, at, dialect)) {
                at++;
            }
            // An even run is escaped quotes or an empty field, and changes nothing.
            if ((at - runStart) % 2 == 1) {
                if (runStart > from && at < to) {
                    boolean couldOpen = separates(bytes[runStart - 1], dialect);
                    boolean couldClose = separates(bytes[at], dialect);
                    if (couldOpen != couldClose) {
                        return couldClose != flipped;
                    }
                }
                flipped = !flipped;
            }
            at++;
        }
        return false;
    }

    private static boolean isQuote(byte[] bytes, int from, int at, Dialect dialect) {
        return bytes[at] == dialect.quote() && !isEscaped(bytes, from, at, dialect);
    }

    private static boolean isEscaped(byte[] bytes, int from, int at, Dialect dialect) {
        int first = at;
        while (first > from && bytes[first - 1] == dialect.escape()) {
            first--;
        }
        return (at - first) % 2 == 1;
    }

    private static boolean separates(byte character, Dialect dialect) {
        return character == '\n' || character == '\r' || dialect.delimiter().indexOf(character) >= 0;
    }
}

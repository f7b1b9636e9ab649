package dev.tenon.internal.format.text;

import java.io.Serializable;

/** Guesses where a row starts in the middle of a file. A wrong guess costs time, as whoever uses it must prove it. */
public interface RowStartGuesser extends Serializable {
    /** Returns a position above {@code from} and at most {@code to}, from the bytes between the two alone. */
    int guess(byte[] bytes, int from, int to, Dialect dialect);

    /** Guesses, and never cuts between a CR and an LF or an escape. It looks at the byte at {@code to} if that is before {@code limit}. */
    default int cut(byte[] bytes, int from, int to, int limit, Dialect dialect) {
        int start = guess(bytes, from, to, dialect);
        return start < limit && bytes[start - 1] == '\r' && (bytes[start] == '\n' || bytes[start] == dialect.escape())
                ? start + 1
                : start;
    }
}

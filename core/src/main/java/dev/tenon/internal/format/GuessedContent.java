package dev.tenon.internal.format;

import java.util.BitSet;

/**
 * A description that was made from a sample, and that reading the file in this process proves. Its readers throw
 * {@link WrongGuess} if it fails, and their places only rise within a part: they are not fit to be shown.
 */
public interface GuessedContent extends RecordContent {
    /** Lets the other fields turn out to be of any type. */
    void needTypesOnlyOf(BitSet fields);

    /** Whether all of the file has been read, and {@link FormatProvider#describe} would say the same. */
    boolean isProven();

    /** The run must be planned again, with no guesses. */
    final class WrongGuess extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}

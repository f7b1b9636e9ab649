package dev.tenon.internal.format.parquet;

import dev.tenon.DataException;
import dev.tenon.TenonException;

/** Why a file cannot be read, in words that follow its name. */
final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unreadable(String reason) {
        super(reason);
    }

    /** Stops at what no sound file holds. */
    static void unless(boolean sound) {
        if (!sound) {
            throw new IllegalStateException("the file contradicts itself");
        }
    }

    /**
     * The error for whatever was thrown while decoding. Damage surfaces in the libraries as all kinds of exception,
     * whose messages mean nothing to a user.
     *
     * @param place what was being read, such as "the footer"
     */
    static TenonException explain(String file, String place, Throwable thrown) {
        if (thrown instanceof TenonException known) {
            return known;
        }
        String reason = "is damaged: " + place + " is not valid Parquet";
        if (thrown instanceof Unreadable) {
            reason = String.valueOf(thrown.getMessage());
        } else if (thrown instanceof OutOfMemoryError) {
            reason = place + " does not fit in memory. Give more with --memory, unless the file is damaged";
        }
        return new DataException(file, 0, reason, thrown);
    }
}

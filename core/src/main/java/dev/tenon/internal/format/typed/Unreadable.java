package dev.tenon.internal.format.typed;

import dev.tenon.DataException;
import dev.tenon.TenonException;

/** Why a file cannot be read, in words that follow its name. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Keeps recursion within the stack, and each of Parquet's levels within a byte. */
    public static final int MAX_DEPTH = 100;

    public Unreadable(String reason) {
        super(reason);
    }

    /** Stops at what no sound file holds. */
    public static void unless(boolean sound) {
        if (!sound) {
            throw new IllegalStateException("the file contradicts itself");
        }
    }

    public static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new Unreadable("has a column nested more than " + MAX_DEPTH + " deep");
        }
    }

    /**
     * The error for whatever was thrown while decoding. Damage surfaces in the libraries as all kinds of exception,
     * whose messages mean nothing to a user.
     *
     * @param place what was being read, such as "the footer"
     */
    public static TenonException explain(String format, String file, String place, Throwable thrown) {
        String reason = "is damaged: " + place + " is not valid " + format;
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof TenonException known) {
                return known;
            } else if (cause instanceof Unreadable) {
                reason = String.valueOf(cause.getMessage());
            } else if (cause instanceof OutOfMemoryError) {
                reason = place + " does not fit in memory. Give more with --memory, unless the file is damaged";
            }
        }
        return new DataException(file, 0, reason, thrown);
    }
}

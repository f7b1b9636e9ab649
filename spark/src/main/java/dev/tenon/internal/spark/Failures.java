package dev.tenon.internal.spark;

import dev.tenon.CancelledException;
import dev.tenon.DataException;
import dev.tenon.TenonException;
import java.util.Objects;

/** The errors that the user sees when Spark does not finish a job. */
final class Failures {
    private Failures() {}

    /** A task's own error if it had one, and otherwise the first line of Spark's, which goes on with stack traces. */
    static TenonException of(String what, Throwable thrown) {
        String remedy = "";
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof TenonException explained && !(cause instanceof CancelledException)) {
                return explained;
            }
            if (cause instanceof OutOfMemoryError) {
                remedy = ". Give Spark a larger --executor-memory, or tenon a smaller --memory";
            }
        }
        String reason = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString())
                .strip()
                .lines()
                .findFirst()
                .orElse("no reason was given");
        return new DataException(null, 0, what + ": " + reason + remedy, thrown);
    }
}

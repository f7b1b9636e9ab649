package dev.tenon.internal.hadoop.cluster;

import dev.tenon.DataException;
import dev.tenon.TenonException;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;

/** The errors that the user sees when Hadoop does not finish a job. */
final class Failures {
    private Failures() {}

    static TenonException ofSubmission(Exception cause) {
        if (cause instanceof TenonException explained) {
            return explained;
        }
        if (cause instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        String reason = cause instanceof IOException failure ? IoErrors.reasonOf(failure) : cause.toString();
        return new DataException(null, 0, "Hadoop could not start the job: " + reason, cause);
    }

    static TenonException ofTask(Throwable thrown) {
        if (thrown instanceof TenonException explained) {
            return explained;
        }
        String remedy =
                thrown instanceof OutOfMemoryError ? ". Give tasks a larger heap, or tenon a smaller --memory" : "";
        return new DataException(null, 0, "a Hadoop task failed: " + thrown + remedy, thrown);
    }

    static DataException ofJob(String reason) {
        return new DataException("the Hadoop job failed: " + reason);
    }
}

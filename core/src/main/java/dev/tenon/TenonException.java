package dev.tenon;

import org.jspecify.annotations.Nullable;

/** Why a join did not finish. The message is written for the user, and names options as the command line does. */
public abstract sealed class TenonException extends RuntimeException
        permits UsageException, DataException, CheckFailedException, CancelledException {
    private static final long serialVersionUID = 1;

    TenonException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

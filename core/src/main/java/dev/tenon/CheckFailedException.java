package dev.tenon;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A check that the caller asked for failed. The output was not published, unless the check was {@link Diff#requireSame}. */
public final class CheckFailedException extends TenonException {
    private static final long serialVersionUID = 2;

    private final String option;
    private final transient @Nullable JoinResult result;

    /** Takes the result too if the join ran to its end. */
    public CheckFailedException(String option, String message, @Nullable JoinResult result) {
        super(message, null);
        this.option = option;
        this.result = result;
    }

    /** For a check that has no option. */
    public CheckFailedException(String message, @Nullable JoinResult result) {
        this("", message, result);
    }

    /** The check that failed, or the first of several, as {@link CheckResult#option} names it. */
    public String option() {
        return option;
    }

    /** The counts and hints, if the join ran to its end before the check failed. */
    public Optional<JoinResult> result() {
        return Optional.ofNullable(result);
    }
}

package dev.tenon.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.CheckFailedException;
import dev.tenon.CheckResult;
import dev.tenon.JoinResult;
import dev.tenon.TenonException;
import dev.tenon.internal.planning.request.Request;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What is known of one run so far, from which its result is made however it ends. */
final class RunRecord {
    private final Request request;
    private final Instant started = Instant.now();
    private final long startNanos = System.nanoTime();
    private JoinResult.@Nullable Builder counts;
    private boolean published;

    RunRecord(Request request) {
        this.request = request;
    }

    /**
     * Returns the result as it will be if the output is published.
     *
     * @param requiredPercents by the number of their table
     */
    JoinResult judge(JoinResult.Builder counted, Map<Integer, BigDecimal> requiredPercents) {
        counts = counted.checks(Checks.ofCounts(request, requiredPercents, counted.build()));
        return timed(counted.published(true));
    }

    void notePublished() {
        published = true;
    }

    JoinResult ofFailure(Throwable failure) {
        JoinResult.Builder known = counts != null
                ? counts
                : JoinResult.builder(new JoinResult.Execution(request.resources.engine, "", "", 0, Map.of()))
                        .checks(Checks.ofFailure(request, failure));
        return timed(known.published(published)
                .error(failure instanceof TenonException ? failure.getMessage() : failure.toString()));
    }

    /** Null if no check failed. Its result says whether the output is published all the same. */
    @Nullable
    CheckFailedException failedCheck(JoinResult result) {
        String option = null;
        boolean publishes = true;
        StringJoiner messages = new StringJoiner("; ");
        for (CheckResult check : result.checks()) {
            if (check.verdict() == CheckResult.Verdict.FAILED) {
                option = option == null ? check.option() : option;
                messages.add(check.message());
                publishes &= check.option().equals(Checks.REQUIRE_SAME);
            }
        }
        String message = messages.toString();
        return option == null
                ? null
                : new CheckFailedException(
                        option,
                        message,
                        timed(requireNonNull(counts).published(publishes).error(message)));
    }

    private JoinResult timed(JoinResult.Builder result) {
        return result.started(started)
                .elapsed(Duration.ofNanos(System.nanoTime() - startNanos))
                .build();
    }
}

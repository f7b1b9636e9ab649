package dev.tenon;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a join did. Results that differ only in their times are equal.
 *
 * <p>A {@link Join#summaryFile} is also given the result of a run that failed. If that ended before anything was counted,
 * {@link #tables} is empty and {@link #rowsWritten} says nothing.
 */
public final class JoinResult {
    private final Execution execution;
    private final long rowsWritten;
    private final long filteredAfterJoin;
    private final boolean complete;
    private final boolean pipeClosed;
    private final boolean published;
    private final @Nullable String error;
    private final List<TableResult> tables;
    private final List<StepResult> steps;
    private final List<CheckResult> checks;
    private final List<Hint> hints;
    private final List<KeyProfile> keys;
    private final @Nullable Changes diff;
    private final @Nullable Changes update;
    private final Instant started;
    private final Duration elapsed;

    /**
     * Makes a result with the fields of version 0.1.
     *
     * @deprecated use {@link #builder}, which has every field
     */
    @Deprecated(since = "0.2")
    public JoinResult(
            long rowsWritten,
            boolean complete,
            boolean pipeClosed,
            List<TableResult> tables,
            List<Hint> hints,
            List<KeyProfile> keys,
            Execution execution) {
        this(builder(execution)
                .rowsWritten(rowsWritten)
                .complete(complete)
                .pipeClosed(pipeClosed)
                .published(true)
                .tables(tables)
                .hints(hints)
                .keys(keys));
    }

    private JoinResult(Builder builder) {
        execution = builder.execution;
        rowsWritten = builder.rowsWritten;
        filteredAfterJoin = builder.filteredAfterJoin;
        complete = builder.complete;
        pipeClosed = builder.pipeClosed;
        published = builder.published;
        error = builder.error;
        tables = builder.tables;
        steps = builder.steps;
        checks = builder.checks;
        hints = builder.hints;
        keys = builder.keys;
        diff = builder.diff;
        update = builder.update;
        started = builder.started;
        elapsed = builder.elapsed;
    }

    /** Starts one whose counts are 0, as a test of your own code may need. */
    public static Builder builder(Execution execution) {
        return new Builder(execution);
    }

    /** How the join ran. */
    public Execution execution() {
        return execution;
    }

    /** Rows in the output, without its header. */
    public long rowsWritten() {
        return rowsWritten;
    }

    /** Joined rows that {@code WHERE} removed. Their parts still count as matched or unmatched. */
    public long filteredAfterJoin() {
        return filteredAfterJoin;
    }

    /** False if {@code LIMIT}, a closed pipe or a failure ended the join early, so that the counts are partial. */
    public boolean complete() {
        return complete;
    }

    /** Whether the output was a pipe that its reader closed. */
    public boolean pipeClosed() {
        return pipeClosed;
    }

    /** Whether the output was put in its place. If not, any rows that went to a stream should be discarded. */
    public boolean published() {
        return published;
    }

    /** Why the run failed, if it did. */
    public Optional<String> error() {
        return Optional.ofNullable(error);
    }

    /** The counts of each table, in the order of the join. */
    public List<TableResult> tables() {
        return tables;
    }

    /** The counts of each step. There is one for each table after the first. */
    public List<StepResult> steps() {
        return steps;
    }

    /** The verdict of each check that was asked for. */
    public List<CheckResult> checks() {
        return checks;
    }

    /** Explanations of surprises. */
    public List<Hint> hints() {
        return hints;
    }

    /** A profile of the keys at each step; empty without {@link Join#profileKeys}. */
    public List<KeyProfile> keys() {
        return keys;
    }

    /** What a {@link Diff} found; empty for any other run. */
    public Optional<Changes> diff() {
        return Optional.ofNullable(diff);
    }

    /** What an {@link Update} changed; empty for any other run. */
    public Optional<Changes> update() {
        return Optional.ofNullable(update);
    }

    /** When the run began. */
    public Instant started() {
        return started;
    }

    /** How long it took. */
    public Duration elapsed() {
        return elapsed;
    }

    private List<Object> values() {
        return List.of(
                execution,
                rowsWritten,
                filteredAfterJoin,
                complete,
                pipeClosed,
                published,
                error(),
                tables,
                steps,
                checks,
                hints,
                keys,
                diff(),
                update());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JoinResult that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "JoinResult[execution=" + execution + ", rowsWritten=" + rowsWritten + ", filteredAfterJoin="
                + filteredAfterJoin + ", complete=" + complete + ", pipeClosed=" + pipeClosed + ", published="
                + published + ", error=" + error + ", tables=" + tables + ", steps=" + steps + ", checks=" + checks
                + ", hints=" + hints + ", keys=" + keys + ", diff=" + diff + ", update=" + update + ", started="
                + started + ", elapsed=" + elapsed + "]";
    }

    /**
     * How a join ran.
     *
     * @param engine where it ran
     * @param strategy {@code hash} on the local engine, {@code reduce-side} or {@code map-side} on a cluster; empty if
     *     nothing was counted
     * @param reason why it ran that way; empty if there was no choice to make
     * @param spilledBytes what it wrote to temporary files
     * @param details further figures of the engine by name: numbers, booleans, strings and lists of numbers
     */
    public record Execution(
            Engine engine, String strategy, String reason, long spilledBytes, Map<String, Object> details) {}

    /** Each method sets what the accessor of its name gives. */
    public static final class Builder {
        private final Execution execution;
        private long rowsWritten;
        private long filteredAfterJoin;
        private boolean complete;
        private boolean pipeClosed;
        private boolean published;
        private @Nullable String error;
        private List<TableResult> tables = List.of();
        private List<StepResult> steps = List.of();
        private List<CheckResult> checks = List.of();
        private List<Hint> hints = List.of();
        private List<KeyProfile> keys = List.of();
        private @Nullable Changes diff;
        private @Nullable Changes update;
        private Instant started = Instant.EPOCH;
        private Duration elapsed = Duration.ZERO;

        private Builder(Execution execution) {
            this.execution = execution;
        }

        public Builder rowsWritten(long rowsWritten) {
            this.rowsWritten = rowsWritten;
            return this;
        }

        public Builder filteredAfterJoin(long filteredAfterJoin) {
            this.filteredAfterJoin = filteredAfterJoin;
            return this;
        }

        public Builder complete(boolean complete) {
            this.complete = complete;
            return this;
        }

        public Builder pipeClosed(boolean pipeClosed) {
            this.pipeClosed = pipeClosed;
            return this;
        }

        public Builder published(boolean published) {
            this.published = published;
            return this;
        }

        public Builder error(@Nullable String error) {
            this.error = error;
            return this;
        }

        public Builder tables(List<TableResult> tables) {
            this.tables = List.copyOf(tables);
            return this;
        }

        public Builder steps(List<StepResult> steps) {
            this.steps = List.copyOf(steps);
            return this;
        }

        public Builder checks(List<CheckResult> checks) {
            this.checks = List.copyOf(checks);
            return this;
        }

        public Builder hints(List<Hint> hints) {
            this.hints = List.copyOf(hints);
            return this;
        }

        public Builder keys(List<KeyProfile> keys) {
            this.keys = List.copyOf(keys);
            return this;
        }

        public Builder diff(Changes diff) {
            this.diff = diff;
            return this;
        }

        public Builder update(Changes update) {
            this.update = update;
            return this;
        }

        public Builder started(Instant started) {
            this.started = started;
            return this;
        }

        public Builder elapsed(Duration elapsed) {
            this.elapsed = elapsed;
            return this;
        }

        public JoinResult build() {
            return new JoinResult(this);
        }
    }
}

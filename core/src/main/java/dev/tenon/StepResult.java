package dev.tenon;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of the rows that reached one step from its left: the first table's, or those that the step before made.
 * {@code rows = matched + unmatched}.
 */
public final class StepResult {
    private final String table;
    private final long rows;
    private final long matched;
    private final long unmatched;
    private final long multiplied;

    private final List<KeySet> keySets;
    private final @Nullable LooseMatches looseMatches;

    /** One set of keys as it was typed, and the left rows that found their partners by it. */
    public record KeySet(String keys, long matched) {}

    private StepResult(Builder builder) {
        keySets = builder.keySets;
        looseMatches = builder.looseMatches;
        table = builder.table;
        rows = builder.rows;
        matched = builder.matched;
        unmatched = builder.unmatched;
        multiplied = builder.multiplied;
    }

    /** Starts one whose counts are 0, as a test of your own code may need. */
    public static Builder builder(String table) {
        return new Builder(table);
    }

    /** The name of the table that this step joins. */
    public String table() {
        return table;
    }

    /** Rows that reached the step. */
    public long rows() {
        return rows;
    }

    /** Those in a pair that the step chose. */
    public long matched() {
        return matched;
    }

    /** Those that found no partner. */
    public long unmatched() {
        return unmatched;
    }

    /** Those in several pairs. */
    public long multiplied() {
        return multiplied;
    }

    /** The sets of keys in the order in which they were tried; empty unless the join has fallback keys. */
    public List<KeySet> keySets() {
        return keySets;
    }

    /** How close the pairs were, if a loose key made any. */
    public Optional<LooseMatches> looseMatches() {
        return Optional.ofNullable(looseMatches);
    }

    private List<Object> values() {
        return List.of(table, rows, matched, unmatched, multiplied, keySets, looseMatches());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StepResult that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "StepResult[table=" + table + ", rows=" + rows + ", matched=" + matched + ", unmatched=" + unmatched
                + ", multiplied=" + multiplied + ", keySets=" + keySets + ", looseMatches=" + looseMatches + "]";
    }

    /** Each method sets what the accessor of its name gives. */
    public static final class Builder {
        private final String table;
        private long rows;
        private long matched;
        private long unmatched;
        private long multiplied;

        private List<KeySet> keySets = List.of();
        private @Nullable LooseMatches looseMatches;

        private Builder(String table) {
            this.table = table;
        }

        public Builder rows(long rows) {
            this.rows = rows;
            return this;
        }

        public Builder matched(long matched) {
            this.matched = matched;
            return this;
        }

        public Builder unmatched(long unmatched) {
            this.unmatched = unmatched;
            return this;
        }

        public Builder multiplied(long multiplied) {
            this.multiplied = multiplied;
            return this;
        }

        public Builder keySets(List<KeySet> keySets) {
            this.keySets = List.copyOf(keySets);
            return this;
        }

        public Builder looseMatches(@Nullable LooseMatches looseMatches) {
            this.looseMatches = looseMatches;
            return this;
        }

        public StepResult build() {
            return new StepResult(this);
        }
    }
}

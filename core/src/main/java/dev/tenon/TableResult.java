package dev.tenon;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one table's rows. {@code rows = matched + unmatched + filtered}, except in a query over one table, whose
 * rows are neither matched nor unmatched. The first table's counts are those of the first step.
 */
public final class TableResult {
    private final String name;
    private final String reading;
    private final long rows;
    private final long matched;
    private final long unmatched;
    private final long blankKeys;
    private final long passedOver;
    private final long multiplied;
    private final long padded;
    private final long skipped;
    private final long rejected;
    private final long filtered;

    /**
     * Makes a result with the counts of version 0.1.
     *
     * @deprecated use {@link #builder}, which has every count
     */
    @Deprecated(since = "0.2")
    public TableResult(
            String name,
            String reading,
            long rows,
            long matched,
            long unmatched,
            long blankKeys,
            long padded,
            long skipped,
            long rejected,
            long filtered) {
        this(builder(name)
                .reading(reading)
                .rows(rows)
                .matched(matched)
                .unmatched(unmatched)
                .blankKeys(blankKeys)
                .padded(padded)
                .skipped(skipped)
                .rejected(rejected)
                .filtered(filtered));
    }

    private TableResult(Builder builder) {
        name = builder.name;
        reading = builder.reading;
        rows = builder.rows;
        matched = builder.matched;
        unmatched = builder.unmatched;
        blankKeys = builder.blankKeys;
        passedOver = builder.passedOver;
        multiplied = builder.multiplied;
        padded = builder.padded;
        skipped = builder.skipped;
        rejected = builder.rejected;
        filtered = builder.filtered;
    }

    /** Starts one whose counts are 0, as a test of your own code may need. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** The table's name. */
    public String name() {
        return name;
    }

    /** How it was read, in a few words. */
    public String reading() {
        return reading;
    }

    /** Rows of data. */
    public long rows() {
        return rows;
    }

    /** Rows in a pair that the join chose. */
    public long matched() {
        return matched;
    }

    /** The other rows that reached the join. */
    public long unmatched() {
        return unmatched;
    }

    /** Unmatched rows whose key is null or blank. */
    public long blankKeys() {
        return blankKeys;
    }

    /** Unmatched rows that had a partner, for which the join chose another row. */
    public long passedOver() {
        return passedOver;
    }

    /** The first table's rows that are in several pairs. It is 0 for the other tables. */
    public long multiplied() {
        return multiplied;
    }

    /** Rows that were short, and filled up with nulls. */
    public long padded() {
        return padded;
    }

    /** Titles, empty rows and rows of other widths; not in {@link #rows}. */
    public long skipped() {
        return skipped;
    }

    /** Bad rows that went to the rejects file; not in {@link #rows}. */
    public long rejected() {
        return rejected;
    }

    /** Rows that {@code WHERE} removed before the join. */
    public long filtered() {
        return filtered;
    }

    private List<Object> values() {
        return List.of(
                name,
                reading,
                rows,
                matched,
                unmatched,
                blankKeys,
                passedOver,
                multiplied,
                padded,
                skipped,
                rejected,
                filtered);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableResult that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "TableResult[name=" + name + ", reading=" + reading + ", rows=" + rows + ", matched=" + matched
                + ", unmatched=" + unmatched + ", blankKeys=" + blankKeys + ", passedOver=" + passedOver
                + ", multiplied=" + multiplied + ", padded=" + padded + ", skipped=" + skipped + ", rejected="
                + rejected + ", filtered=" + filtered + "]";
    }

    /** Each method sets what the accessor of its name gives. */
    public static final class Builder {
        private final String name;
        private String reading = "";
        private long rows;
        private long matched;
        private long unmatched;
        private long blankKeys;
        private long passedOver;
        private long multiplied;
        private long padded;
        private long skipped;
        private long rejected;
        private long filtered;

        private Builder(String name) {
            this.name = name;
        }

        public Builder reading(String reading) {
            this.reading = reading;
            return this;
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

        public Builder blankKeys(long blankKeys) {
            this.blankKeys = blankKeys;
            return this;
        }

        public Builder passedOver(long passedOver) {
            this.passedOver = passedOver;
            return this;
        }

        public Builder multiplied(long multiplied) {
            this.multiplied = multiplied;
            return this;
        }

        public Builder padded(long padded) {
            this.padded = padded;
            return this;
        }

        public Builder skipped(long skipped) {
            this.skipped = skipped;
            return this;
        }

        public Builder rejected(long rejected) {
            this.rejected = rejected;
            return this;
        }

        public Builder filtered(long filtered) {
            this.filtered = filtered;
            return this;
        }

        public TableResult build() {
            return new TableResult(this);
        }
    }
}

package dev.tenon.internal.run;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The keys of some rows of a table, taken from places all through it where it can be read so.
 *
 * @param rowsByHash the sampled rows of each key that is not blank
 * @param rate the share of the table that was read, or NaN for a pipe that did not end
 */
public record KeyCounts(Map<Long, Integer> rowsByHash, long sampledRows, double rate) {
    /** Two such samples fit the smallest memory. */
    private static final int MAX_ROWS = 200_000;

    boolean isWhole() {
        return rate == 1;
    }

    public double tableRows() {
        return sampledRows / rate;
    }

    public static KeyCounts sample(Plan plan, int table, Inputs inputs, Control control) {
        Map<Long, Integer> rowsByHash = new HashMap<>();
        AtomicLong rows = new AtomicLong();
        Lane counter = block -> {
            count(block, plan.hasher(), rowsByHash);
            if (rows.addAndGet(block.rows()) > MAX_ROWS) {
                throw new StopEarly();
            }
        };
        double rate = SpreadSample.read(plan, table, inputs, control, counter).share();
        return new KeyCounts(rowsByHash, rows.get(), rate);
    }

    public static void count(Block block, KeyHasher hasher, Map<Long, Integer> rowsByHash) {
        for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
            if (!Row.hasBlankKey(block.bytes(), row)) {
                rowsByHash.merge(hasher.hashKey(block.bytes(), row), 1, Integer::sum);
            }
        }
    }
}

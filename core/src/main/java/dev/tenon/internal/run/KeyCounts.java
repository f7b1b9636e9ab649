package dev.tenon.internal.run;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.scan.FileChunks;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The keys of some rows of a table, taken from places all through it where it can be read so.
 *
 * @param rowsByHash the sampled rows of each key that is not blank
 * @param rate the share of the table that was read, or NaN for a pipe that did not end
 */
public record KeyCounts(Map<Long, Integer> rowsByHash, long sampledRows, double rate) {
    private static final int STRETCHES = 256;
    private static final int STRETCH_BYTES = 32 << 10;
    /** Two such samples fit the smallest memory. */
    private static final int MAX_ROWS = 200_000;

    boolean isWhole() {
        return rate == 1;
    }

    public double tableRows() {
        return sampledRows / rate;
    }

    public static KeyCounts sample(Plan plan, int table, Inputs inputs, Control control) {
        Source source = plan.tables().get(table).source();
        Map<Long, Integer> rowsByHash = new HashMap<>();
        AtomicLong rows = new AtomicLong();
        Lane counter = block -> {
            count(block, plan.hasher(), rowsByHash);
            if (rows.addAndGet(block.rows()) > MAX_ROWS) {
                throw new StopEarly();
            }
        };
        List<Split> whole = Split.allOf(source);
        boolean spreads = source.storedBytes() > STRETCHES * STRETCH_BYTES / 2
                && source.files().stream().allMatch(SourceFile::isSplittableText);
        List<Split> splits = spreads ? stretches(whole, source.storedBytes(), plan.scanRules(), inputs) : whole;
        // A stretch may start inside a quoted field, and what then looks like a bad row is passed over.
        boolean isWhole = new SideReader(plan, inputs, control).read(table, splits, counter) && !spreads;
        long doneBytes = control.progress().doneBytes();
        return new KeyCounts(rowsByHash, rows.get(), isWhole ? 1 : rateRead(source, doneBytes, rows.get()));
    }

    public static void count(Block block, KeyHasher hasher, Map<Long, Integer> rowsByHash) {
        for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
            if (!Row.hasBlankKey(block.bytes(), row)) {
                rowsByHash.merge(hasher.hashKey(block.bytes(), row), 1, Integer::sum);
            }
        }
    }

    private static double rateRead(Source source, long doneBytes, long rows) {
        long knownRows = 0;
        for (SourceFile file : source.files()) {
            knownRows += file.content() instanceof RecordContent records ? records.knownRows() : 0;
        }
        double rate = knownRows > 0
                ? (double) rows / knownRows
                : source.storedBytes() < 0 ? Double.NaN : (double) Math.max(1, doneBytes) / source.storedBytes();
        return Math.min(Math.nextDown(1.0), rate);
    }

    /** In a shuffled order, so that stopping early still leaves them spread. */
    private static List<Split> stretches(List<Split> whole, long totalBytes, ScanRules rules, Inputs inputs) {
        List<Split> stretches = new ArrayList<>();
        long stride = Math.max(STRETCH_BYTES, totalBytes / STRETCHES);
        long position = 0;
        for (Split split : whole) {
            position += split.start();
            if (position < split.end()) {
                try (RandomInput input = inputs.openRandom(split.file().input())) {
                    for (; position < split.end(); position += stride) {
                        long start = FileChunks.guessRowStart(
                                split.file(), input, position, STRETCH_BYTES / 8, rules.guesser());
                        stretches.add(new Split(0, split.file(), start, Math.min(split.end(), start + STRETCH_BYTES)));
                    }
                } catch (IOException e) {
                    throw IoErrors.reading(split.file().input().name(), e);
                }
            }
            position -= split.end();
        }
        Collections.shuffle(stretches, new Random(stretches.size()));
        return stretches;
    }
}

package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.task.BlockFiles;
import dev.tenon.internal.distributed.task.Routing;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.distributed.task.Work;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Spread;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.run.KeyCounts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Samples the sides of a shuffle, and chooses its {@link Refinements}. */
final class ShuffleTuner {
    private static final String FILTER_PROPERTY = "tenon.key-filter";
    private static final String HOT_KEYS_PROPERTY = "tenon.hot-keys";
    /** The filter takes a job of its own, which must save at least this much of the shuffle. */
    private static final long LEAST_SAVED_BYTES = 32 << 20;

    private static final long MAX_FILTER_BYTES = 64 << 20;
    /** A key is hot from this part of a reducer's fair share on, and is spread into pieces of half that. */
    private static final int HOT_SHARE = 8;
    /** A key with fewer rows in the sample may be there by chance. */
    private static final int LEAST_HOT_ROWS = 16;

    private static final int SAMPLED_FILES = 64;
    private static final int SAMPLED_FILE_BYTES = 8 << 20;

    private final Plan plan;
    private final Inputs inputs;
    private final long maxFilterBytes;
    private final Switch filtering;
    private final Switch spreading;

    private record Sample(JobInput side, KeyCounts keys) {
        int rowsOf(long hash) {
            return keys.rowsByHash().getOrDefault(hash, 0);
        }

        double bytesOf(long hash) {
            return (double) side.sizeBytes() * rowsOf(hash) / Math.max(1, keys.sampledRows());
        }
    }

    ShuffleTuner(Plan plan, Inputs inputs, Platform platform, Capacity capacity) {
        this.plan = plan;
        this.inputs = inputs;
        this.maxFilterBytes = Math.min(MAX_FILTER_BYTES, capacity.sizing().budgetBytes() / 4);
        this.filtering = Switch.of(platform, FILTER_PROPERTY);
        this.spreading = Switch.of(platform, HOT_KEYS_PROPERTY);
    }

    /** For a job of one step. */
    Refinements refine(JobInput left, int index, int reducers) {
        Step step = plan.steps().get(index);
        JobInput right = JobInput.Table.of(plan, index + 1);
        boolean mayFilter = !step.keys().isEmpty()
                && (filtering == Switch.TRUE
                        || (filtering == Switch.AUTO
                                && Math.max(left.sizeBytes(), right.sizeBytes()) > LEAST_SAVED_BYTES));
        boolean maySpread = spreading != Switch.FALSE && reducers > 1 && step.maySplitKey(Side.LEFT);
        if (step.spread() == Spread.BY_KEY || !(mayFilter || maySpread)) {
            return Refinements.NONE;
        }
        inputs.control().beginPhase("sampling keys", -1);
        Sample[] samples = new Sample[2];
        inputs.control().inParallel(samples.length, side -> samples[side] = sample(side == 0 ? left : right));
        Refinements.Filter filter = mayFilter ? filter(samples[0], samples[1]) : null;
        return new Refinements(filter, maySpread ? hotKeys(samples[0], samples[1], step, reducers) : List.of());
    }

    private Sample sample(JobInput side) {
        // A sample's rate comes from its progress, so each has a control of its own.
        Inputs own = inputs.withControl(new Control());
        try {
            return new Sample(
                    side,
                    side instanceof JobInput.Table table
                            ? KeyCounts.sample(plan, table.number(), own, own.control())
                            : sampleJoined(((JobInput.Joined) side).files(), own));
        } catch (RowFailure failure) {
            // The job will meet it too, and can tell its line.
            return new Sample(side, new KeyCounts(Map.of(), 0, 1));
        } finally {
            own.control().cleanUp();
        }
    }

    /** The start of some files from all through the list. */
    private KeyCounts sampleJoined(List<TaskFile> files, Inputs own) {
        int count = Math.min(SAMPLED_FILES, files.size());
        List<TaskFile> starts = new ArrayList<>();
        for (long index = 0; index < count; index++) {
            TaskFile file = files.get((int) (index * files.size() / count));
            starts.add(new TaskFile(file.path(), Math.min(file.sizeBytes(), SAMPLED_FILE_BYTES / count), 0));
        }
        Map<Long, Integer> rowsByHash = new HashMap<>();
        AtomicLong rows = new AtomicLong();
        BlockFiles.feed(starts, own).drain(List.<Lane>of(block -> {
            KeyCounts.count(block, plan.hasher(), rowsByHash);
            rows.addAndGet(block.rows());
        }));
        return new KeyCounts(
                rowsByHash, rows.get(), rows.get() == 0 ? 1 : (double) rows.get() / TaskFile.totalRows(files));
    }

    private Refinements.@Nullable Filter filter(Sample left, Sample right) {
        boolean testsLeft = left.side.sizeBytes() >= right.side.sizeBytes();
        Sample larger = testsLeft ? left : right;
        Sample smaller = testsLeft ? right : left;
        long expectedKeys = (long) smaller.keys.tableRows();
        Refinements.Filter filter =
                new Refinements.Filter(testsLeft, new Work.GatherKeys(expectedKeys, maxFilterBytes));
        if (filtering == Switch.TRUE) {
            return filter;
        }
        // Under a byte a key, a filter lets too many rows by.
        if (expectedKeys > maxFilterBytes) {
            return null;
        }
        double sharedBytes = 0;
        for (long hash : smaller.keys.rowsByHash().keySet()) {
            sharedBytes += larger.bytesOf(hash);
        }
        // A partner is in the smaller side's sample only at that sample's rate.
        double savedBytes = larger.side.sizeBytes() - sharedBytes / smaller.keys.rate();
        double worthwhile =
                Math.max(Math.max(LEAST_SAVED_BYTES, smaller.side.sizeBytes()), larger.side.sizeBytes() / 2);
        return savedBytes > worthwhile ? filter : null;
    }

    private List<Routing.HotKey> hotKeys(Sample left, Sample right, Step step, int reducers) {
        boolean maySpreadRight = step.maySplitKey(Side.RIGHT);
        double hotBytes = (double) (left.side.sizeBytes() + right.side.sizeBytes()) / reducers / HOT_SHARE;
        Map<Long, Routing.HotKey> hot = new TreeMap<>();
        for (boolean isLeft : maySpreadRight ? List.of(true, false) : List.of(true)) {
            Sample sample = isLeft ? left : right;
            sample.keys.rowsByHash().forEach((hash, rows) -> {
                double bytes = rows < LEAST_HOT_ROWS ? 0 : sample.bytesOf(hash);
                if (bytes > hotBytes && (isLeft || bytes > left.bytesOf(hash))) {
                    hot.put(hash, new Routing.HotKey(hash, isLeft, (int) Math.min(reducers, 2 * bytes / hotBytes)));
                }
            });
        }
        return List.copyOf(hot.values());
    }
}

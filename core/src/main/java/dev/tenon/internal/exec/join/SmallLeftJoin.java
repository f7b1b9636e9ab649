package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins a small left side to a large right one. It holds the left rows back, and keeps out the right rows whose keys they
 * do not have. Where the left can be cut into ranges that share no key, it never makes one table of what is left.
 */
final class SmallLeftJoin {
    /** A smaller right side is loaded too quickly for this to pay. */
    private static final long WORTHWHILE_RIGHT_BYTES = 32 << 20;

    /** At half this ratio, one table of all the right rows is as fast. */
    private static final int SIZE_RATIO = 8;

    /** The parts of the budget for the left's keys, and at least for the tables of ranges. */
    private static final int KEYS_SHARE = 8;

    private static final int TABLES_SHARE = 4;

    /** Right rows of this many chunks make a table that the cache copes with. */
    private static final int ONE_TABLE_CHUNKS = 32;

    private final JoinRules rules;
    private final Workspace workspace;
    private final List<JoinWorker> workers;
    private final long keptFreeBytes;
    private final @Nullable IntFunction<JoinWorker> spareWorkers;

    /** Unmatched right rows come last, in order: those that are kept out wait for those that a table finds. */
    private final Spool unmatched;

    SmallLeftJoin(
            JoinRules rules,
            Workspace workspace,
            List<JoinWorker> workers,
            long keptFreeBytes,
            @Nullable IntFunction<JoinWorker> spareWorkers) {
        this.rules = rules;
        this.workspace = workspace;
        this.workers = workers;
        this.keptFreeBytes = keptFreeBytes;
        this.spareWorkers = spareWorkers;
        this.unmatched = Spool.onDisk(workspace);
    }

    /** A size of -1 is not known. */
    static boolean pays(long leftBytes, long rightBytes, long budgetBytes) {
        if (leftBytes < 0) {
            // The join would spill anyway, so holding back a left side that proves large costs little more.
            return rightBytes > budgetBytes;
        }
        if (rightBytes < 0) {
            return leftBytes < budgetBytes / SIZE_RATIO;
        }
        return rightBytes > Math.min(WORTHWHILE_RIGHT_BYTES, budgetBytes / 4) && leftBytes < rightBytes / SIZE_RATIO;
    }

    void run(Feed left, JoinStep.Input right) {
        MemoryBudget budget = workspace.budget();
        Spool leftRows = Spool.of(left, workers.size(), workspace);
        showKeys(leftRows);
        try (MemoryBudget keys = budget.share(budget.limitBytes() / KEYS_SHARE)) {
            // Hints about a join in parts read the right side again, which a pipe does not allow.
            KeyRanges ranges = right.estimatedBytes() < 0 ? null : cut(leftRows, right.estimatedBytes(), keys);
            if (ranges != null) {
                joinByRanges(leftRows, ranges, right.feed());
            } else {
                joinFiltered(leftRows, keys, right.feed());
            }
        }
        if (unmatched.sizeBytes() > 0) {
            List<Lane> lanes = new ArrayList<>();
            for (JoinWorker worker : workers) {
                lanes.add(requireNonNull(worker.unmatchedRight()));
            }
            unmatched.replayForLastTime().drain(lanes);
        }
    }

    /** What each range takes if the right rows go to disk. */
    private long rangeBufferBytes() {
        return (long) workers.size() * workspace.sizing().extentBytes();
    }

    private @Nullable KeyRanges cut(Spool left, long rightBytes, MemoryBudget keys) {
        long freeBytes = workspace.budget().availableBytes() - keptFreeBytes;
        long wanted =
                Math.min(left.rows(), rightBytes / workspace.sizing().chunkBytes() / RangeByRangeJoin.PART_CHUNKS);
        long count = Math.min(Math.min(KeyRanges.MOST_RANGES, wanted), freeBytes / 2 / rangeBufferBytes());
        // Each worker holds the left rows of a range.
        boolean fits = count > 1 && left.sizeBytes() / count * workers.size() < keys.limitBytes();
        return fits ? KeyRanges.of(left, (int) count, rules.hasher(), keys, workspace) : null;
    }

    private void joinByRanges(Spool left, KeyRanges ranges, Feed right) {
        MemoryBudget budget = workspace.budget();
        long freeBytes = budget.availableBytes() - keptFreeBytes;
        long spareBytes = Math.max(freeBytes / TABLES_SHARE, ranges.count() * rangeBufferBytes());
        try (MemoryBudget held = budget.share(freeBytes - spareBytes)) {
            RangedRows rows = new RangedRows(ranges.count(), held, workspace);
            List<Lane> sieves = new ArrayList<>();
            for (JoinWorker worker : holdingUnmatchedRight()) {
                RangedRows.Collector collector = rows.newCollector();
                sieves.add(new RightSieve(collector, collector::addRange, ranges, rules.hasher(), worker));
            }
            right.drain(sieves);
            rows.finish();
            long oneTableBytes =
                    Math.min((long) ONE_TABLE_CHUNKS * workspace.sizing().chunkBytes(), spareBytes / TABLES_SHARE);
            if (!rows.isOnDisk() && rows.sizeBytes(0, ranges.count()) <= oneTableBytes) {
                joinInOneTable(left, rows.of(0, ranges.count()));
            } else {
                new RangeByRangeJoin(rules, workspace, ranges, left, rows, unmatched).run(workers, keptFreeBytes);
            }
        }
    }

    private void showKeys(Spool left) {
        RunMerger rows = left.open();
        Block block = new Block();
        while (rows.moveRows(Integer.MAX_VALUE, workspace.sizing().chunkBytes(), block)
                && workers.get(0).observer().leftRowsHeldBack(block)) {
            block.clear();
        }
    }

    private void joinFiltered(Spool left, MemoryBudget keys, Feed right) {
        BloomFilter filter = new BloomFilter(left.rows(), keys.limitBytes());
        keys.reserve(filter.sizeBytes());
        left.replay().drain(Collections.<Lane>nCopies(workers.size(), block -> filter.addKeys(block, rules.hasher())));
        List<JoinWorker> dropping = holdingUnmatchedRight();
        Feed filtered = Relay.through(
                right,
                (lane, number) -> new RightSieve(lane, range -> {}, filter, rules.hasher(), dropping.get(number)));
        joinInOneTable(left, filtered);
    }

    private void joinInOneTable(Spool left, Feed right) {
        new GraceHashJoin(rules, workspace, holdingUnmatchedRight(), keptFreeBytes)
                .run(left.replayForLastTime(), right, spareWorkers);
    }

    private List<JoinWorker> holdingUnmatchedRight() {
        List<JoinWorker> holding = new ArrayList<>();
        for (JoinWorker worker : workers) {
            holding.add(
                    worker.redirected(worker.pairs(), worker.unmatchedLeft(), unmatched.newLane(), /* tags= */ false));
        }
        return holding;
    }
}

package dev.tenon.internal.exec.join;

import dev.tenon.internal.exec.spill.Partitioner;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.RangeCondition;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins in memory if the right side fits. If not, it partitions both sides by key, joins each partition in the same
 * way, and merges the results back into order.
 */
final class GraceHashJoin {

    private static final int MIN_PARTITIONS = 4;
    /** More would make scattering rows miss the cache. A partition that is still too large is divided again. */
    private static final int MAX_PARTITIONS = 256;
    /** By then only a few huge keys can be left in a partition. */
    private static final int MAX_DEPTH = 12;

    /** A partition that kept this much of the right side is one key, and dividing it again would gain nothing. */
    private static final double INDIVISIBLE_SHARE = 0.9;

    private final JoinRules rules;
    private final Workspace workspace;
    private final MemoryBudget budget;
    private final List<JoinWorker> workers;
    private final int depth;
    private final int partitionCount;
    private final long keptFreeBytes;
    private final List<Partitioner> allPartitioners = new ArrayList<>();

    /** Leaves {@code keptFreeBytes} of the budget to the steps that run while this one's table is in memory. */
    GraceHashJoin(JoinRules rules, Workspace workspace, List<JoinWorker> workers, long keptFreeBytes) {
        this(rules, workspace, workspace.budget(), workers, 0, keptFreeBytes);
    }

    /** For one worker's share of a larger join. */
    static GraceHashJoin ofPart(
            JoinRules rules, Workspace workspace, MemoryBudget share, JoinWorker worker, int depth) {
        return new GraceHashJoin(rules, workspace, share, List.of(worker), depth, 0);
    }

    private GraceHashJoin(
            JoinRules rules,
            Workspace workspace,
            MemoryBudget budget,
            List<JoinWorker> workers,
            int depth,
            long keptFreeBytes) {
        this.rules = rules;
        this.workspace = workspace;
        this.budget = budget;
        this.workers = workers;
        this.depth = depth;
        this.keptFreeBytes = keptFreeBytes;
        long affordable =
                bufferLimitBytes() / workers.size() / workspace.sizing().extentBytes();
        this.partitionCount = (int) Math.max(MIN_PARTITIONS, Math.min(MAX_PARTITIONS, affordable));
    }

    /** What the partitions' buffers may take. Many partitions spare a second pass. */
    private long bufferLimitBytes() {
        if (depth > 0) {
            // A partition usually fits, so it sets little aside.
            return budget.limitBytes() / 8;
        }
        boolean hasBudgetToItself = keptFreeBytes == 0 && budget.reservedBytes() == 0;
        return budget.limitBytes() / (hasBudgetToItself ? 2 : 4);
    }

    void run(Feed left, Feed right) {
        run(left, right, null);
    }

    /** @param spareWorkers for {@link EarlyRows}, if the reader may want no others */
    void run(Feed left, Feed right, @Nullable IntFunction<JoinWorker> spareWorkers) {
        long bufferBytes =
                (long) partitionCount * workers.size() * workspace.sizing().extentBytes();
        List<List<SpillRun>> rightPartitions;
        try (MemoryBudget tableBudget = budget.share(budget.availableBytes() - Math.max(bufferBytes, keptFreeBytes))) {
            TableLoader loader = new TableLoader(workers.size(), rules, tableBudget, this::newPartitioners);
            HashTable table = loader.load(right, workspace.control());
            if (table != null) {
                new InMemoryJoin(table, rules, workspace.control()).run(left, workers, Slice.WHOLE);
                return;
            }
            rightPartitions = loader.partitions();
        }
        workers.get(0).observer().joinsInParts();
        try (MemoryBudget buffers = budget.share(bufferBytes)) {
            buffers.reserve(bufferBytes);
            List<Partitioner> partitioners = newPartitioners();
            EarlyRows first =
                    spareWorkers == null ? null : new EarlyRows(rules, workspace, rightPartitions, spareWorkers);
            (first == null ? left : first.joiningFirstBlockOf(left)).drain(partitioners);
            List<List<SpillRun>> leftPartitions = Partitioner.finish(partitioners);
            buffers.release(bufferBytes);
            Crew crew = Crew.of(workers.size(), budget.availableBytes(), longestRowBytes());
            List<JoinWorker> active = workers.subList(0, crew.workers());
            SpilledResults results = joinPartitions(leftPartitions, rightPartitions, active, crew.shareBytes());
            buffers.reserve(bufferBytes / workers.size());
            if (depth == 0) {
                results.mergeInto(active, partitionCount, first == null ? 0 : first.writtenRows());
            } else {
                results.mergeInto(active.get(0), budget);
            }
        }
    }

    private List<Partitioner> newPartitioners() {
        List<Partitioner> partitioners = new ArrayList<>();
        for (JoinWorker worker : workers) {
            // Salt 0 is the shuffle's.
            partitioners.add(
                    new Partitioner(workspace.spill(), worker.number(), partitionCount, rules.hasher(), depth + 1));
        }
        allPartitioners.addAll(partitioners);
        return partitioners;
    }

    private long longestRowBytes() {
        long longest = 0;
        for (Partitioner partitioner : allPartitioners) {
            longest = Math.max(longest, partitioner.longestRowBytes());
        }
        return longest;
    }

    private SpilledResults joinPartitions(
            List<List<SpillRun>> lefts, List<List<SpillRun>> rights, List<JoinWorker> active, long shareBytes) {
        long rightBytes = sizeOf(rights);
        if (depth == 0) {
            workspace.control().beginPhase("joining partitions", sizeOf(lefts) + rightBytes);
        }
        SpilledResults results = new SpilledResults(rules, workspace);
        AtomicInteger next = new AtomicInteger();
        workspace.control().inParallel(active.size(), number -> {
            for (int part = next.getAndIncrement(); part < partitionCount; part = next.getAndIncrement()) {
                List<SpillRun> left = lefts.get(part);
                List<SpillRun> right = rights.get(part);
                boolean divisible = SpillRun.sizeOf(right) < rightBytes * INDIVISIBLE_SHARE && depth < MAX_DEPTH;
                try (MemoryBudget share = budget.share(shareBytes)) {
                    results.collect(
                            active.get(number),
                            (partRules, worker) -> joinPartition(left, right, divisible, share, partRules, worker));
                }
                workspace.control().advance(depth == 0 ? SpillRun.sizeOf(left) + SpillRun.sizeOf(right) : 0);
            }
        });
        return results;
    }

    private void joinPartition(
            List<SpillRun> left,
            List<SpillRun> right,
            boolean divisible,
            MemoryBudget share,
            JoinRules partRules,
            JoinWorker worker) {
        RangeCondition range = rules.range();
        Feed leftRows = RunMerger.consuming(workspace, left);
        Feed rightRows = RunMerger.consuming(workspace, right);
        if (divisible || SpillRun.sizeOf(right) == 0) {
            ofPart(partRules, workspace, share, worker, depth + 1).run(leftRows, rightRows);
        } else if (range != null) {
            new RangePartitionedJoin(range, workspace, share).run(left, right, partRules, worker);
        } else {
            new BlockNestedLoopJoin(partRules, workspace, share, worker).run(leftRows, rightRows);
        }
    }

    private static long sizeOf(List<List<SpillRun>> partitions) {
        long total = 0;
        for (List<SpillRun> runs : partitions) {
            total += SpillRun.sizeOf(runs);
        }
        return total;
    }
}

package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins one range of left rows after another, each to the right rows that have its keys. Such a join fits the cache, and
 * its results need no merge to be in order.
 */
final class RangeByRangeJoin {
    /** A part of this many chunks fits the cache. Neighbouring ranges are joined together until they make half of one. */
    static final int PART_CHUNKS = 2;

    private final JoinRules rules;
    private final Workspace workspace;
    private final KeyRanges ranges;
    private final RunMerger left;
    private final long leftRangeBytes;
    private final RangedRows right;
    private final Spool unmatchedRight;
    private int nextRange;

    RangeByRangeJoin(
            JoinRules rules,
            Workspace workspace,
            KeyRanges ranges,
            Spool left,
            RangedRows right,
            Spool unmatchedRight) {
        this.rules = rules;
        this.workspace = workspace;
        this.ranges = ranges;
        this.left = left.openForLastTime();
        this.leftRangeBytes = left.sizeBytes() / ranges.count();
        this.right = right;
        this.unmatchedRight = unmatchedRight;
    }

    /** The ranges from {@code first} up to {@code end}. */
    private record Part(int first, int end) {}

    void run(List<JoinWorker> workers, long keptFreeBytes) {
        workers.get(0).observer().joinsInParts();
        workspace.control().beginPhase("joining partitions", right.sizeBytes(0, ranges.count()));
        long roomBytes = Math.max(0, workspace.budget().availableBytes() - keptFreeBytes);
        Crew crew = Crew.of(workers.size(), roomBytes, right.longestRowBytes());
        workspace.control().inParallel(crew.workers(), number -> {
            JoinWorker worker = workers.get(number);
            Block leftRows = new Block();
            for (Part part = claim(worker, leftRows); part != null; part = claim(worker, leftRows)) {
                try (MemoryBudget share = workspace.budget().share(crew.shareBytes())) {
                    join(leftRows, part, worker, share);
                }
                leftRows.clear();
                workspace.control().advance(right.sizeBytes(part.first, part.end));
            }
        });
    }

    /** Each part is one piece of the worker's outputs. */
    private synchronized @Nullable Part claim(JoinWorker worker, Block leftRows) {
        workspace.control().check();
        int first = nextRange;
        long fullBytes = (long) PART_CHUNKS * workspace.sizing().chunkBytes();
        for (long bytes = 0; nextRange < ranges.count() && bytes < fullBytes / 2; nextRange++) {
            bytes += leftRangeBytes + right.sizeBytes(nextRange, nextRange + 1);
            left.moveRows(ranges.rowsIn(nextRange), Integer.MAX_VALUE, leftRows);
        }
        if (first == nextRange) {
            return null;
        }
        leftLanesOf(worker).forEach(Lane::begin);
        return new Part(first, nextRange);
    }

    private void join(Block leftRows, Part part, JoinWorker worker, MemoryBudget share) {
        RunWriter unmatched = new RunWriter(workspace.spill(), worker.number());
        // These lanes pass on blocks, and no start or end of a piece.
        Lane pairs = block -> worker.pairs().accept(block);
        Lane unmatchedLeft = block -> requireNonNull(worker.unmatchedLeft()).accept(block);
        JoinWorker withinPiece = worker.redirected(pairs, unmatchedLeft, unmatched, /* tags= */ false);
        GraceHashJoin.ofPart(rules, workspace, share, withinPiece, 1)
                .run(Feed.of(leftRows), right.of(part.first, part.end));
        unmatchedRight.add(unmatched.finish());
        leftLanesOf(worker).forEach(Lane::end);
    }

    private static List<Lane> leftLanesOf(JoinWorker worker) {
        Lane unmatched = worker.unmatchedLeft();
        return unmatched == null ? List.of(worker.pairs()) : List.of(worker.pairs(), unmatched);
    }
}

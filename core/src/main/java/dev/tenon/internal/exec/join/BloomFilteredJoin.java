package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins a small left side to a huge right one. It holds the left rows back, and keeps out of the hash table the right
 * rows whose keys they do not have. What is left usually fits in memory.
 */
final class BloomFilteredJoin {
    /** A smaller right side is loaded too quickly for a filter to pay. */
    private static final long WORTHWHILE_RIGHT_BYTES = 32 << 20;

    private static final int SIZE_RATIO = 8;
    private static final int FILTER_SHARE = 8;

    private final JoinRules rules;
    private final Workspace workspace;
    private final List<JoinWorker> workers;

    BloomFilteredJoin(JoinRules rules, Workspace workspace, List<JoinWorker> workers) {
        this.rules = rules;
        this.workspace = workspace;
        this.workers = workers;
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

    void run(Feed left, Feed right, long keptFreeBytes, @Nullable IntFunction<JoinWorker> spareWorkers) {
        Spool leftRows = Spool.of(left, workers.size(), workspace);
        // Unmatched right rows come last, in order: those that the filter drops wait for those that the table finds.
        Spool unmatched = Spool.onDisk(workspace);
        List<JoinWorker> holding = holdingUnmatchedRight(unmatched);
        try (MemoryBudget held = workspace.budget().share(workspace.budget().limitBytes() / FILTER_SHARE)) {
            BloomFilter filter = new BloomFilter(leftRows.rows(), held.limitBytes());
            held.reserve(filter.sizeBytes());
            leftRows.replay().drain(Collections.<Lane>nCopies(workers.size(), block -> {
                filter.addKeys(block, rules.hasher());
                workers.get(0).observer().leftRowsHeldBack(block);
            }));
            List<JoinWorker> dropping = holdingUnmatchedRight(unmatched);
            Feed filtered = Relay.through(right, (lane, number) -> new Filtering(lane, filter, dropping.get(number)));
            new GraceHashJoin(rules, workspace, holding, keptFreeBytes)
                    .run(leftRows.replayForLastTime(), filtered, spareWorkers);
        }
        if (unmatched.rows() > 0) {
            List<Lane> lanes = new ArrayList<>();
            for (JoinWorker worker : workers) {
                lanes.add(requireNonNull(worker.unmatchedRight()));
            }
            unmatched.replayForLastTime().drain(lanes);
        }
    }

    private List<JoinWorker> holdingUnmatchedRight(Spool spool) {
        List<JoinWorker> holding = new ArrayList<>();
        for (JoinWorker worker : workers) {
            Lane unmatchedLeft = Objects.requireNonNullElse(worker.unmatchedLeft(), block -> {});
            holding.add(worker.redirected(worker.pairs(), unmatchedLeft, spool.newLane(), /* tags= */ false));
        }
        return holding;
    }

    private final class Filtering extends Relay {
        private final BloomFilter filter;
        private final JoinWorker worker;
        private final SettledRows settled;
        private final Value scratch = new Value();
        private final Block kept = new Block();
        private final Block dropped = new Block();

        Filtering(Lane loader, BloomFilter filter, JoinWorker worker) {
            super(loader);
            this.filter = filter;
            this.worker = worker;
            this.settled = new SettledRows(worker.observer());
        }

        @Override
        public boolean takesDeferredRows() {
            return true;
        }

        @Override
        public void accept(Block block) {
            Lane unmatched = worker.unmatchedRight();
            boolean shows = worker.observer().wantsSettledRows();
            byte[] bytes = block.bytes();
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                if (filter.mayHoldKeyOf(bytes, row, rules.hasher())) {
                    block.copyWholeRow(row, scratch, kept);
                } else {
                    if (shows) {
                        settled.add(bytes, row, /* found= */ false);
                    }
                    if (unmatched != null) {
                        block.copyWholeRow(row, scratch, dropped);
                    }
                }
            }
            settled.flush();
            if (kept.rows() > 0) {
                next.accept(kept);
            }
            if (unmatched != null) {
                unmatched.accept(dropped);
            }
            kept.clear();
            dropped.clear();
        }
    }
}

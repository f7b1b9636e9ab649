package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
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
    private final List<JoinWorker> joiners;

    BloomFilteredJoin(JoinRules rules, Workspace workspace, List<JoinWorker> joiners) {
        this.rules = rules;
        this.workspace = workspace;
        this.joiners = joiners;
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

    void run(Feed left, Feed right, long keptFreeBytes) {
        Spool leftRows = Spool.of(left, joiners.size(), workspace);
        // Unmatched right rows come last, in order: those that the filter drops wait for those that the table finds.
        Spool unmatched = Spool.onDisk(workspace);
        List<JoinWorker> holding = holdingUnmatchedRight(unmatched);
        try (MemoryBudget held = workspace.budget().share(workspace.budget().limitBytes() / FILTER_SHARE)) {
            BloomFilter filter = new BloomFilter(leftRows.rows(), held.limitBytes());
            held.reserve(filter.sizeBytes());
            leftRows.replay()
                    .drain(Collections.<Lane>nCopies(joiners.size(), block -> filter.addKeys(block, rules.hasher())));
            List<JoinWorker> dropping = holdingUnmatchedRight(unmatched);
            Feed filtered = Relay.through(right, (lane, worker) -> new Filtering(lane, filter, dropping.get(worker)));
            new GraceHashJoin(rules, workspace, holding, keptFreeBytes).run(leftRows.replayForLastTime(), filtered);
        }
        if (unmatched.rows() > 0) {
            List<Lane> lanes = new ArrayList<>();
            for (JoinWorker joiner : joiners) {
                lanes.add(requireNonNull(joiner.unmatchedRight()));
            }
            unmatched.replayForLastTime().drain(lanes);
        }
    }

    private List<JoinWorker> holdingUnmatchedRight(Spool spool) {
        List<JoinWorker> holding = new ArrayList<>();
        for (JoinWorker joiner : joiners) {
            Lane unmatchedLeft = Objects.requireNonNullElse(joiner.unmatchedLeft(), block -> {});
            holding.add(joiner.redirected(joiner.pairs(), unmatchedLeft, spool.newLane(), /* tags= */ false));
        }
        return holding;
    }

    private final class Filtering extends Relay {
        private final BloomFilter filter;
        private final JoinWorker joiner;
        private final Block kept = new Block();
        private final Block dropped = new Block();

        Filtering(Lane loader, BloomFilter filter, JoinWorker joiner) {
            super(loader);
            this.filter = filter;
            this.joiner = joiner;
        }

        @Override
        public void accept(Block block) {
            Lane unmatched = joiner.unmatchedRight();
            byte[] bytes = block.bytes();
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                if (!Row.hasBlankKey(bytes, row)
                        && filter.mayHold(rules.hasher().hashKey(bytes, row))) {
                    kept.appendRow(bytes, row);
                } else {
                    joiner.tally().sampleRight(bytes, row, /* matched= */ false);
                    if (unmatched != null) {
                        dropped.appendRow(bytes, row);
                    }
                }
            }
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

package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.StopEarly;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;

/**
 * Writes the first rows of a join that spills before the others are made, for a reader who may want no more: a {@code
 * LIMIT}, or {@code head}. It joins the first block of left rows to the right rows that have their keys. If the run
 * goes on, the whole join is made as ever, and its merge passes over the rows that were written here.
 */
final class EarlyRows {
    /** More than a pipe holds, so that writing them shows whether its reader has gone. */
    private static final long LEAST_ROWS = 8_192;

    private final JoinRules rules;
    private final Workspace workspace;
    private final List<List<SpillRun>> rightPartitions;
    private final IntFunction<JoinWorker> spareWorkers;
    private final AtomicBoolean isStarted = new AtomicBoolean();
    private long writtenRows;

    /** @param spareWorkers gives a worker with the lanes of that number, and with counts of its own */
    EarlyRows(
            JoinRules rules,
            Workspace workspace,
            List<List<SpillRun>> rightPartitions,
            IntFunction<JoinWorker> spareWorkers) {
        this.rules = rules;
        this.workspace = workspace;
        this.rightPartitions = rightPartitions;
        this.spareWorkers = spareWorkers;
    }

    /** The same left rows, whose first block is joined on its way. */
    Feed joiningFirstBlockOf(Feed left) {
        return Relay.through(left, (lane, number) -> new Relay(lane) {
            private boolean hasFirstPiece;

            @Override
            public void begin() {
                hasFirstPiece = !isStarted.getAndSet(true);
                next.begin();
            }

            @Override
            public void accept(Block block) {
                if (hasFirstPiece) {
                    hasFirstPiece = false;
                    join(block, spareWorkers.apply(number));
                }
                next.accept(block);
            }
        });
    }

    /** Final once the left rows are drained. */
    long writtenRows() {
        return writtenRows;
    }

    private void join(Block left, JoinWorker spare) {
        long wantedRows = rules.wantedRows() == Long.MAX_VALUE ? LEAST_ROWS : rules.wantedRows();
        Demand demand = new Demand();
        spare.observer().countsOnly();
        Lane counted = new Relay(spare.pairs()) {
            @Override
            public void accept(Block block) {
                writtenRows += block.rows();
                next.accept(block);
            }
        };
        try (MemoryBudget share = workspace.budget().share(workspace.budget().availableBytes())) {
            GraceHashJoin.ofPart(
                            rules.wanting(wantedRows, demand),
                            workspace,
                            share,
                            spare.withPairsAlone(demand.meetingAt(wantedRows, counted)),
                            1)
                    .run(Feed.of(left), rightRowsFor(left));
        } catch (StopEarly enough) {
            // Only now are these the run's counts.
            spare.observer().finish(spare.writer().droppedRows());
            throw enough;
        }
    }

    /** Each key's rows come in order, and that is all that the order of the pairs needs. */
    private Feed rightRowsFor(Block left) {
        BloomFilter keys = new BloomFilter(left.rows() * 8L, Long.MAX_VALUE);
        keys.addKeys(left, rules.hasher());
        return Relay.through(
                lanes -> rightPartitions.forEach(
                        runs -> RunMerger.keeping(workspace, runs).drain(lanes)),
                (lane, number) -> new Relay(lane) {
                    private final Block kept = new Block();

                    @Override
                    public void accept(Block block) {
                        byte[] bytes = block.bytes();
                        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                            if (keys.mayHoldKeyOf(bytes, row, rules.hasher())) {
                                kept.appendRow(bytes, row);
                            }
                        }
                        if (kept.rows() > 0) {
                            next.accept(kept);
                        }
                        kept.clear();
                    }
                });
    }
}

package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rows of several runs in the order of their ids. Of equal ids, those of an earlier run come first. */
public final class RunMerger implements Feed {
    private static final int MIN_RUNS = 4;
    private static final int MAX_RUNS = 1024;

    private final Workspace workspace;
    private final Cut cut;
    private long mergedRows;
    private final RunReader[] readers;
    /**
     * A tournament. Leaves are the upper half, one for each reader, and node n holds the winner of 2n and 2n + 1. Ids
     * and readers are held side by side so that a replay has no branch to mispredict.
     */
    private final long[] ids;

    private final int[] winners;

    /**
     * What is left out of the merged rows.
     *
     * @param headBytes the start of each, which is at most its header
     * @param firstRows this many at the start
     * @param endRow this one and those after it
     */
    public record Cut(int headBytes, long firstRows, long endRow) {
        public static final Cut NOTHING = new Cut(0, 0, Long.MAX_VALUE);
    }

    private RunMerger(Workspace workspace, List<SpillRun> runs, boolean freesExtents, Cut cut) {
        this.workspace = workspace;
        this.cut = cut;
        this.readers = new RunReader[runs.size()];
        int leaves = Math.max(1, Integer.highestOneBit(Math.max(1, runs.size()) * 2 - 1));
        this.ids = new long[2 * leaves];
        this.winners = new int[2 * leaves];
        Arrays.fill(ids, Long.MAX_VALUE);
        for (int index = 0; index < readers.length; index++) {
            readers[index] = new RunReader(workspace.spill(), runs.get(index), freesExtents);
            replay(index);
        }
    }

    /** Reads the runs for the last time. */
    public static Feed consuming(Workspace workspace, List<SpillRun> runs) {
        return consuming(workspace, runs, Cut.NOTHING);
    }

    public static Feed consuming(Workspace workspace, List<SpillRun> runs, Cut cut) {
        return lanes -> new RunMerger(workspace, runs, /* freesExtents= */ true, cut).drain(lanes);
    }

    public static Feed keeping(Workspace workspace, List<SpillRun> runs) {
        return lanes -> new RunMerger(workspace, runs, /* freesExtents= */ false, Cut.NOTHING).drain(lanes);
    }

    /** How many runs may be read or written at once in half of a budget. */
    public static int affordableRuns(MemoryBudget budget, Workspace workspace) {
        return (int) Math.max(
                MIN_RUNS,
                Math.min(MAX_RUNS, budget.limitBytes() / 2 / workspace.sizing().extentBytes()));
    }

    /** At most {@code fanIn} runs of the same rows. It merges neighbours, which keeps the order of rows with equal ids. */
    public static List<SpillRun> fewEnough(Workspace workspace, List<SpillRun> runs, int fanIn, int worker) {
        if (runs.size() <= fanIn) {
            return runs;
        }
        List<SpillRun> merged = new ArrayList<>();
        for (int from = 0; from < runs.size(); from += fanIn) {
            RunWriter writer = new RunWriter(workspace.spill(), worker);
            consuming(workspace, runs.subList(from, Math.min(runs.size(), from + fanIn)))
                    .drain(List.of(writer));
            merged.add(writer.finish());
        }
        return fewEnough(workspace, merged, fanIn, worker);
    }

    @Override
    public void drain(List<? extends Lane> lanes) {
        workspace.control().inParallel(lanes.size(), worker -> {
            Lane lane = lanes.get(worker);
            Block block = new Block();
            while (takePiece(block, lane)) {
                lane.accept(block);
                lane.end();
                block.clear();
            }
        });
    }

    private synchronized boolean takePiece(Block block, Lane lane) {
        workspace.control().check();

        int blockBytes = workspace.sizing().chunkBytes();
        try {
            while (ids[1] != Long.MAX_VALUE && block.length() < blockBytes && mergedRows < cut.endRow) {
                int winner = winners[1];
                readers[winner].moveRow(cut.headBytes, block);
                replay(winner);
                if (mergedRows++ < cut.firstRows) {
                    block.clear();
                }
            }
        } catch (RuntimeException e) {
            // Before the lock is let go, or another worker would read on from the middle of a row.
            workspace.control().stop(e);
            throw e;
        }
        if (block.rows() == 0) {
            return false;
        }
        lane.begin();
        return true;
    }

    private void replay(int reader) {
        int node = ids.length / 2 + reader;
        long id = readers[reader].peekId();
        int winner = reader;
        for (; node > 1; node >>= 1) {
            ids[node] = id;
            winners[node] = winner;
            long rivalId = ids[node ^ 1];
            // All ones if the rival wins. A rival on the left, from an earlier run, wins a tie too.
            long rivalWins = (rivalId - id - (node & 1)) >> 63;
            id ^= (id ^ rivalId) & rivalWins;
            winner ^= (winner ^ winners[node ^ 1]) & (int) rivalWins;
        }
        ids[1] = id;
        winners[1] = winner;
    }
}

package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import java.util.Arrays;
import java.util.List;

/** The rows of several runs in the order of their ids. Of equal ids, those of an earlier run come first. */
public final class RunMerger implements Feed {
    private final Workspace workspace;
    private final int skipBytes;
    private final RunReader[] readers;
    /**
     * A tournament. Leaves are the upper half, one for each reader, and node n holds the winner of 2n and 2n + 1. Ids
     * and readers are held side by side so that a replay has no branch to mispredict.
     */
    private final long[] ids;

    private final int[] winners;

    private RunMerger(Workspace workspace, List<SpillRun> runs, boolean freesExtents, int skipBytes) {
        this.workspace = workspace;
        this.skipBytes = skipBytes;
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
        return consuming(workspace, runs, 0);
    }

    /** The same, and drops the first {@code skipBytes} of each row. */
    public static Feed consuming(Workspace workspace, List<SpillRun> runs, int skipBytes) {
        return lanes -> new RunMerger(workspace, runs, /* freesExtents= */ true, skipBytes).drain(lanes);
    }

    static Feed keeping(Workspace workspace, List<SpillRun> runs) {
        return lanes -> new RunMerger(workspace, runs, /* freesExtents= */ false, 0).drain(lanes);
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
        if (ids[1] == Long.MAX_VALUE) {
            return false;
        }
        int blockBytes = workspace.sizing().chunkBytes();
        try {
            while (ids[1] != Long.MAX_VALUE && block.length() < blockBytes) {
                int winner = winners[1];
                readers[winner].moveRow(skipBytes, block);
                replay(winner);
            }
        } catch (RuntimeException e) {
            // Before the lock is let go, or another worker would read on from the middle of a row.
            workspace.control().stop(e);
            throw e;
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

package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rows of several runs in the order of their ids. Of equal ids, those of an earlier run come first. A piece is the
 * rows of all runs in one range of ids. Under the lock they are only cut out, in whole stretches, and the worker then
 * puts them in order.
 */
public final class RunMerger implements Feed {
    private static final int MIN_RUNS = 4;
    private static final int MAX_RUNS = 1024;

    /** So few runs mostly take turns in long stretches, which are cut out in their order. */
    private static final int FEW_RUNS = 4;

    /** What a run should give to a piece, and the most chunks that a piece has for that. */
    private static final int STRETCH_BYTES = 4 << 10;

    private static final int MOST_PIECE_CHUNKS = 3;

    private final Workspace workspace;
    private final Cut cut;
    private final RunReader[] readers;
    private final int blockBytes;

    /** The most that each run gives to a range. A longer run has more rows in any range. */
    private final int[] windowBytes;

    /** The runs by their windows, so that a long one is walked only as far as the short ones allow. */
    private final int[] shortestFirst;

    private long mergedRows;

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

    RunMerger(Workspace workspace, List<SpillRun> runs, boolean freesExtents, Cut cut) {
        this.workspace = workspace;
        this.cut = cut;
        this.readers = new RunReader[runs.size()];
        this.blockBytes = workspace.sizing().chunkBytes();
        this.windowBytes = new int[readers.length];
        long pieceBytes = Math.min((long) MOST_PIECE_CHUNKS * blockBytes, (long) STRETCH_BYTES * readers.length);
        double totalBytes = (double) SpillRun.sizeOf(runs);
        List<Integer> order = new ArrayList<>();
        for (int index = 0; index < readers.length; index++) {
            readers[index] = new RunReader(workspace.spill(), runs.get(index), freesExtents);
            double share = (double) runs.get(index).sizeBytes() / totalBytes + 1.0 / readers.length;
            windowBytes[index] = (int) (share / 2 * (double) pieceBytes);
            order.add(index);
        }
        order.sort((first, second) -> Integer.compare(windowBytes[first], windowBytes[second]));
        this.shortestFirst = new int[readers.length];
        Arrays.setAll(shortestFirst, order::get);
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
            Block piece = new Block();
            Block out = new Block();
            IdOrder order = new IdOrder();
            for (long before = takePiece(piece, lane); piece.rows() > 0; before = takePiece(piece, lane)) {
                int first = (int) Math.min(piece.rows(), Math.max(0, cut.firstRows - before));
                int end = (int) Math.min(piece.rows(), cut.endRow - before);
                if (readers.length > FEW_RUNS && piece.rows() > 1) {
                    deliverInOrder(piece.bytes(), order.of(piece), first, end, out, lane);
                } else if (first < end) {
                    lane.accept(trimmed(piece, first, end));
                }
                lane.end();
                piece.clear();
            }
        });
    }

    private void deliverInOrder(byte[] bytes, int[] rows, int first, int end, Block out, Lane lane) {
        for (int index = first; index < end; index++) {
            out.append(bytes, rows[index] + cut.headBytes, Row.length(bytes, rows[index]) - cut.headBytes);
            out.addRows(1);
            if (out.length() >= blockBytes || index == end - 1) {
                lane.accept(out);
                out.clear();
            }
        }
    }

    /** Cuts a piece that is in order where it lies, so that a very long row is not held twice. */
    private Block trimmed(Block piece, int first, int end) {
        if (cut.headBytes == 0 && end - first == piece.rows()) {
            return piece;
        }
        byte[] bytes = piece.bytes();
        int kept = 0;
        for (int index = 0, row = 0; index < end; index++) {
            int length = Row.length(bytes, row);
            if (index >= first) {
                System.arraycopy(bytes, row + cut.headBytes, bytes, kept, length - cut.headBytes);
                kept += length - cut.headBytes;
            }
            row += length;
        }
        piece.setLength(kept);
        piece.addRows(end - first - piece.rows());
        return piece;
    }

    /**
     * Leaves the piece empty at the end, and returns how many rows came before it. A failure stops the run before the lock
     * is let go, or another worker would read on from the middle of a row.
     */
    private synchronized long takePiece(Block piece, Lane lane) {
        workspace.control().check();
        try {
            boolean goesOn = mergedRows < cut.endRow;
            while (goesOn && piece.length() < blockBytes) {
                goesOn = readers.length > FEW_RUNS
                        ? moveRange(piece)
                        : moveStretch(Integer.MAX_VALUE, blockBytes, piece);
            }
        } catch (RuntimeException | Error e) {
            workspace.control().stop(e);
            throw e;
        }
        if (piece.rows() > 0) {
            lane.begin();
        }
        mergedRows += piece.rows();
        return mergedRows - piece.rows();
    }

    /** In place of {@link #drain}: adds the next rows to a block, unless it is full first. Returns whether there were any. */
    public boolean moveRows(int rows, int fullBytes, Block out) {
        workspace.control().check();
        int before = out.rows();
        boolean goesOn = true;
        try {
            while (goesOn && out.rows() - before < rows && out.length() < fullBytes) {
                goesOn = moveStretch(rows - (out.rows() - before), fullBytes, out);
            }
        } catch (RuntimeException | Error e) {
            workspace.control().stop(e);
            throw e;
        }
        return out.rows() > before;
    }

    /** Moves rows of the run that is first, up to the next row of any other. It returns false if the piece must end. */
    private boolean moveStretch(int mostRows, int fullBytes, Block piece) {
        int winner = -1;
        long winnerId = Long.MAX_VALUE;
        long lastId = Long.MAX_VALUE;
        for (int run = 0; run < readers.length; run++) {
            long id = readers[run].peekId();
            if (id < winnerId) {
                lastId = winnerId - 1;
                winnerId = id;
                winner = run;
            } else {
                lastId = Math.min(lastId, id);
            }
        }
        if (winner < 0) {
            return false;
        }
        readers[winner].moveRow(piece);
        readers[winner].moveRows(lastId, mostRows - 1, fullBytes - piece.length(), piece);
        return true;
    }

    /** The same for all the rows up to the first that is past its run's window. */
    private boolean moveRange(Block piece) {
        int bounding = readers.length;
        long boundId = Long.MAX_VALUE;
        for (int run : shortestFirst) {
            // An earlier run wins a tie.
            long lastId = run < bounding && bounding < readers.length ? boundId : boundId - 1;
            long id = readers[run].peekPast(lastId, windowBytes[run]);
            if (id <= lastId) {
                boundId = id;
                bounding = run;
            }
        }
        for (int run = 0; run < readers.length; run++) {
            readers[run].moveRows(run <= bounding ? boundId : boundId - 1, Integer.MAX_VALUE, windowBytes[run], piece);
        }
        // A long row gets a piece to itself.
        if (bounding == readers.length || (readers[bounding].peekLength() > blockBytes && piece.rows() > 0)) {
            return false;
        }
        readers[bounding].moveRow(piece);
        return true;
    }
}

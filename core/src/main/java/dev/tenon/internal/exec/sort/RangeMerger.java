package dev.tenon.internal.exec.sort;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Sizing;
import java.util.ArrayList;
import java.util.List;

/**
 * Merges sorted runs on every worker. A piece is the rows of all runs in one range of keys. Under the lock they are
 * only cut out, in whole stretches. The worker then puts them in order, while they are in its cache.
 */
final class RangeMerger implements Feed {
    /** Long enough that each of many runs gives a stretch of rows, and short enough to wait in the output queue. */
    private static final int PIECE_CHUNKS = 2;

    private final Workspace workspace;
    private final int pieceBytes;
    private final List<RunWindow> windows = new ArrayList<>();
    private long wantedRows;

    /** Reads the runs for the last time, and gives their first {@code limitRows}. */
    RangeMerger(Workspace workspace, List<SortedRun> runs, long limitRows) {
        this.workspace = workspace;
        this.pieceBytes = PIECE_CHUNKS * workspace.sizing().chunkBytes();
        this.wantedRows = limitRows;
        long totalBytes = SortedRun.sizeOf(runs);
        for (SortedRun run : runs) {
            // A longer run has more rows in any range.
            double share = (double) run.rows().sizeBytes() / totalBytes;
            windows.add(new RunWindow(workspace.spill(), run, (int) (share * pieceBytes)));
        }
    }

    /** What a run adds to the memory of a merge. */
    static long costOf(SortedRun run, Sizing sizing) {
        return (long) sizing.extentBytes() + run.longestHeadBytes();
    }

    @Override
    public void drain(List<? extends Lane> lanes) {
        workspace.control().inParallel(lanes.size(), worker -> {
            Lane lane = lanes.get(worker);
            RadixSort sorter = new RadixSort();
            Block piece = new Block();
            Block out = new Block();
            for (int wanted = takePiece(piece, lane); wanted > 0; wanted = takePiece(piece, lane)) {
                workspace.control().advance(piece.length());
                deliver(piece, sorter.sort(piece.bytes(), piece.rows()), wanted, out, lane);
                lane.end();
                piece.clear();
            }
        });
    }

    /** Only the last row can be longer than a window. It goes in the piece's own block, so that it is not held twice. */
    private void deliver(Block piece, int[] rows, int count, Block out, Lane lane) {
        byte[] bytes = piece.bytes();
        int lastBytes = Row.length(bytes, rows[count - 1]);
        int copied = lastBytes > pieceBytes ? count - 1 : count;
        int blockBytes = workspace.sizing().chunkBytes();
        for (int index = 0; index < copied; index++) {
            out.appendRow(bytes, rows[index]);
            if (out.length() >= blockBytes || index == copied - 1) {
                lane.accept(out);
                out.clear();
            }
        }
        if (copied < count) {
            System.arraycopy(bytes, rows[copied], bytes, 0, lastBytes);
            piece.setLength(lastBytes);
            piece.addRows(1 - piece.rows());
            lane.accept(piece);
        }
    }

    /** Returns how many of the piece's rows are wanted, which is 0 at the end. */
    private synchronized int takePiece(Block piece, Lane lane) {
        workspace.control().check();
        if (windows.isEmpty() || wantedRows == 0) {
            return 0;
        }
        try {
            do {
                moveRange(piece);
            } while (!windows.isEmpty() && piece.length() < pieceBytes / 2);
        } catch (RuntimeException | Error e) {
            // Before the lock is let go, or another worker would go on without the rows that were taken.
            workspace.control().stop(e);
            throw e;
        }
        int wanted = (int) Math.min(wantedRows, piece.rows());
        wantedRows -= wanted;
        lane.begin();
        return wanted;
    }

    /** Moves every row up to the end of the window that ends first: no row that is still unread comes before it. */
    private void moveRange(Block piece) {
        RunWindow bound = windows.get(0);
        for (RunWindow window : windows) {
            if (window.endsBefore(bound)) {
                bound = window;
            }
        }
        for (RunWindow window : windows) {
            if (window != bound) {
                window.moveRowsUpTo(bound, piece);
            }
        }
        bound.moveRowsUpTo(bound, piece);
        windows.removeIf(RunWindow::isEmpty);
    }
}

package dev.tenon.internal.exec.sort;

import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** An external merge sort: each worker makes sorted runs of its own rows, and all of them merge the runs. */
public final class ExternalSort {
    /**
     * The part of the budget for the workers' buffers. Finished runs stay in memory while the spill space has room,
     * which is another such part, and the rest is for the join that makes the rows.
     */
    private static final int BUFFER_SHARE = 4;

    /** Beyond this, each run gives a piece so few rows that another pass is cheaper. */
    private static final int MAX_MERGED_RUNS = 128;

    /** A merging worker's piece, its output, and what the stages after it make of that and leave in their queue. */
    private static final int COPIES_OF_A_ROW = 5;

    private final Workspace workspace;
    private final int workers;
    private final long limitRows;
    private final Deque<SortedRun> runs = new ArrayDeque<>();

    private ExternalSort(Workspace workspace, int workers, long limitRows) {
        this.workspace = workspace;
        this.workers = workers;
        this.limitRows = limitRows;
    }

    /**
     * The first {@code limitRows} of the rows in the order of {@link Row#compareKeys}. They may arrive in any order, and
     * equal keys leave in any order.
     */
    public static Feed sorted(Feed rows, long limitRows, Workspace workspace) {
        return lanes -> {
            ExternalSort sort = new ExternalSort(workspace, lanes.size(), limitRows);
            sort.makeRuns(rows);
            sort.mergeInto(lanes);
        };
    }

    private void makeRuns(Feed rows) {
        try (MemoryBudget memory = workspace.budget().share(workspace.budget().limitBytes() / BUFFER_SHARE)) {
            List<RunMaker> makers = new ArrayList<>();
            for (int worker = 0; worker < workers; worker++) {
                makers.add(new RunMaker(workspace, memory.share(memory.limitBytes() / workers), worker, limitRows));
            }
            rows.drain(makers);
            workspace.control().inParallel(workers, worker -> makers.get(worker).flush());
            for (RunMaker maker : makers) {
                runs.addAll(maker.runs());
            }
        }
    }

    private void mergeInto(List<? extends Lane> lanes) {
        // Usual pieces take the place of the workers' chunks. Where rows are long, they need room and fewer work.
        long workerBytes = (long) COPIES_OF_A_ROW * SortedRun.longestRowOf(runs);
        long roomBytes = workspace.budget().availableBytes() / 2;
        int mergers = (int) Math.max(1, Math.min(workers, roomBytes / Math.max(1, workerBytes)));
        while (true) {
            try (MemoryBudget memory =
                    workspace.budget().share(workspace.budget().availableBytes())) {
                memory.reserve(Math.min(roomBytes, mergers * workerBytes));
                List<SortedRun> group = takeGroup(memory);
                if (runs.isEmpty()) {
                    workspace.control().beginPhase("writing sorted rows", SortedRun.sizeOf(group));
                    new RangeMerger(workspace, group, limitRows).drain(lanes.subList(0, mergers));
                    return;
                }
                // If one more merge will do, this one need only make room in it.
                int needed = runs.size() + 1;
                while (group.size() > needed) {
                    runs.addFirst(group.remove(group.size() - 1));
                }
                runs.addLast(merged(group, mergers));
            }
        }
    }

    /** Takes as many of the oldest runs as can be merged at once, and at least two. */
    private List<SortedRun> takeGroup(MemoryBudget memory) {
        List<SortedRun> group = new ArrayList<>();
        while (!runs.isEmpty() && group.size() < MAX_MERGED_RUNS) {
            long cost = RangeMerger.costOf(runs.getFirst(), workspace.sizing());
            if (group.size() < 2) {
                memory.reserve(cost);
            } else if (!memory.tryReserve(cost)) {
                break;
            }
            group.add(runs.removeFirst());
        }
        return group;
    }

    private SortedRun merged(List<SortedRun> group, int mergers) {
        workspace.control().beginPhase("sorting", SortedRun.sizeOf(group));
        OrderedRun run = new OrderedRun(workspace, /* prefersMemory= */ false);
        new RangeMerger(workspace, group, limitRows).drain(run.newLanes(mergers));
        return SortedRun.ofMerged(run.finish(), group);
    }
}

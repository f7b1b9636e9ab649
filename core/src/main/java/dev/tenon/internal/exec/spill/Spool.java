package dev.tenon.internal.exec.spill;

import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Rows that are held back to be read again, in the order of their ids: in memory while there is room, then on disk. */
public final class Spool {
    private final Workspace workspace;
    private final boolean prefersMemory;
    private final List<RunWriter> writers = new ArrayList<>();
    private final List<SpillRun> runs = new ArrayList<>();
    private final AtomicLong rows = new AtomicLong();
    private final AtomicLong sizeBytes = new AtomicLong();

    public Spool(Workspace workspace) {
        this(workspace, /* prefersMemory= */ true);
    }

    private Spool(Workspace workspace, boolean prefersMemory) {
        this.workspace = workspace;
        this.prefersMemory = prefersMemory;
    }

    /** For rows that would only crowd a hash table out of memory. */
    public static Spool onDisk(Workspace workspace) {
        return new Spool(workspace, /* prefersMemory= */ false);
    }

    /** Drains a feed into a new spool. */
    public static Spool of(Feed feed, int workers, Workspace workspace) {
        Spool spool = new Spool(workspace);
        List<Lane> lanes = new ArrayList<>();
        for (int worker = 0; worker < workers; worker++) {
            lanes.add(spool.newLane());
        }
        feed.drain(lanes);
        return spool;
    }

    /** A lane for one worker, whose ids must rise if the order matters. */
    public Lane newLane() {
        RunWriter writer = new RunWriter(workspace.spill(), writers.size(), prefersMemory);
        writers.add(writer);
        return block -> {
            rows.addAndGet(block.rows());
            sizeBytes.addAndGet(block.length());
            writer.accept(block);
        };
    }

    /** Takes a run that was written elsewhere. */
    public synchronized void add(SpillRun run) {
        if (run.sizeBytes() > 0) {
            runs.add(run);
            sizeBytes.addAndGet(run.sizeBytes());
        }
    }

    /** Those that came through its lanes. */
    public long rows() {
        return rows.get();
    }

    public long sizeBytes() {
        return sizeBytes.get();
    }

    /** Ends the writing, and lets one thread at a time take the rows as it wants them. */
    public RunMerger open() {
        return new RunMerger(workspace, finish(), /* freesExtents= */ false, RunMerger.Cut.NOTHING);
    }

    /** The same, and frees their space. */
    public RunMerger openForLastTime() {
        return new RunMerger(workspace, finish(), /* freesExtents= */ true, RunMerger.Cut.NOTHING);
    }

    /** Ends the writing, and reads the rows. */
    public Feed replay() {
        return RunMerger.keeping(workspace, finish());
    }

    /** The same, and frees their space. */
    public Feed replayForLastTime() {
        return RunMerger.consuming(workspace, finish());
    }

    private List<SpillRun> finish() {
        for (RunWriter writer : writers) {
            runs.add(writer.finish());
        }
        writers.clear();
        return runs;
    }
}

package dev.tenon.internal.exec.spill;

import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Sequencer;
import java.util.ArrayList;
import java.util.List;

/** One run that several workers write, in the order of their pieces. */
public final class OrderedRun {
    private final RunWriter writer;
    private final Sequencer sequencer;

    public OrderedRun(Workspace workspace, boolean prefersMemory) {
        this.writer = new RunWriter(workspace.spill(), 0, prefersMemory);
        this.sequencer = new Sequencer(writer::accept, workspace.sizing().queueBytes(), workspace.control());
    }

    /** Drains a feed into a run, which stays in memory while there is room. */
    public static SpillRun of(Feed rows, int workers, Workspace workspace) {
        OrderedRun run = new OrderedRun(workspace, /* prefersMemory= */ true);
        rows.drain(run.newLanes(workers));
        return run.finish();
    }

    public Lane newLane() {
        return sequencer.newLane(/* ordered= */ true);
    }

    public List<Lane> newLanes(int workers) {
        List<Lane> lanes = new ArrayList<>();
        for (int worker = 0; worker < workers; worker++) {
            lanes.add(newLane());
        }
        return lanes;
    }

    public SpillRun finish() {
        return writer.finish();
    }
}

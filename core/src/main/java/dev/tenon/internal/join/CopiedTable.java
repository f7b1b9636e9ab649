package dev.tenon.internal.join;

import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.table.Marks;
import java.util.List;

/**
 * A right side of which several tasks each hold a copy. A copied row is unmatched only if no task matched it, so every
 * task probes, and one merges their marks and settles the right rows.
 */
public final class CopiedTable implements AutoCloseable {
    private final JoinStep step;
    private final LoadedJoin join;
    private final MemoryBudget held;

    CopiedTable(JoinStep step, LoadedJoin join, MemoryBudget held) {
        this.step = step;
        this.join = join;
        this.held = held;
    }

    /** Joins and counts some left rows. */
    public void probe(Feed left, List<Outlets> outlets) {
        List<Joiner> joiners = step.newJoiners(outlets);
        try {
            join.probe(left, joiners, Probe.Slice.WHOLE);
        } finally {
            step.finish(joiners);
        }
    }

    public Marks marks() {
        return join.marks();
    }

    public void addMarks(Marks marks) {
        join.addMarks(marks);
    }

    /** Counts the right rows, and writes the unmatched ones where they are wanted. */
    public void settle(List<Outlets> outlets) {
        List<Joiner> joiners = step.newJoiners(outlets);
        join.sweep(joiners);
        step.finish(joiners);
    }

    @Override
    public void close() {
        held.close();
    }
}

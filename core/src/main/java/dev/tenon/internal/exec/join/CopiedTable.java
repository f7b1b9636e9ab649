package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.exec.table.MarkSnapshot;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.List;

/**
 * A right side of which several tasks each hold a copy. A copied row is unmatched only if no task matched it, so every
 * task probes, and one merges their marks and settles the right rows.
 */
public final class CopiedTable implements AutoCloseable {
    private final JoinStep step;
    private final InMemoryJoin join;
    private final MemoryBudget held;

    /** What became of the right rows in this copy. Only the task that settles reports it. */
    private final StepTally rightRows;

    private final MatchMarker merger;

    CopiedTable(JoinStep step, InMemoryJoin join, StepTally rightRows, MemoryBudget held) {
        this.step = step;
        this.join = join;
        this.rightRows = rightRows;
        this.held = held;
        this.merger = join.newMarker(rightRows);
    }

    /** Joins and counts some left rows. */
    public void probe(Feed left, List<StepOutputs> outlets) {
        List<JoinWorker> joiners = step.newJoiners(outlets);
        try {
            join.probe(left, joiners, Probe.Slice.WHOLE);
        } finally {
            for (JoinWorker joiner : joiners) {
                joiner.flushOrigins();
                step.tally().addLeftRows(joiner.tally());
                rightRows.addRightRows(joiner.tally());
            }
        }
    }

    public MarkSnapshot marks() {
        return join.marks();
    }

    public void addMarks(MarkSnapshot marks) {
        marks.addTo(join.table(), merger);
    }

    /** Counts the right rows, and writes the unmatched ones where they are wanted. */
    public void settle(List<StepOutputs> outlets) {
        step.tally().addRightRows(rightRows);
        List<JoinWorker> joiners = step.newJoiners(outlets);
        join.settle(joiners);
        step.finish(joiners);
    }

    @Override
    public void close() {
        held.close();
    }
}

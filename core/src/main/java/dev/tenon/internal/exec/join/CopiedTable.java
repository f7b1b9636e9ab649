package dev.tenon.internal.exec.join;

import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.MarkSnapshot;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Choice;
import java.util.List;

/**
 * A right side of which several tasks each hold a copy. A copied row is unmatched only if no task matched it, so every
 * task probes, and one merges their marks and settles the right rows.
 */
public final class CopiedTable implements AutoCloseable {
    private final JoinStep step;
    private final InMemoryJoin join;
    private final JoinObserver observer;
    private final MemoryBudget held;
    private final MatchMarker merger;

    CopiedTable(JoinStep step, InMemoryJoin join, JoinObserver observer, MemoryBudget held) {
        this.step = step;
        this.join = join;
        this.observer = observer;
        this.held = held;
        this.merger = join.newMarker(observer);
    }

    /** Joins some left rows. */
    public void probe(Feed left, List<StepOutputs> outputs) {
        step.withWorkers(outputs, workers -> join.probe(left, workers, Slice.WHOLE));
    }

    /** Joins the last left rows, and then sends on the right rows that no task matched. */
    public void probeAndSettle(Feed left, List<StepOutputs> outputs) {
        step.withWorkers(outputs, workers -> join.run(left, workers, Slice.WHOLE));
    }

    public MarkSnapshot marks() {
        return new MarkSnapshot(join.table());
    }

    /** A row gets the higher of its marks in the two copies. */
    public void addMarks(MarkSnapshot marks) {
        HashTable table = join.table();
        boolean multiplies = step.step().choice() == Choice.ALL;
        marks.forEachMarked(table, (address, mark) -> {
            if (!merger.mark(address, mark) && table.headsChain(address, join.hasher())) {
                observer.keyMetAgain(
                        table.page(address), HashTable.row(address), multiplies ? table.chainLength(address) : 1);
            }
        });
        merger.report();
    }

    @Override
    public void close() {
        observer.finish(0);
        held.close();
    }
}

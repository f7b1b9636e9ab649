package dev.tenon.internal.accounting.report;

import dev.tenon.internal.exec.join.JoinObserver;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.exec.scan.ScanCounts;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Set;

/** Everything that a task, or a whole run, has counted. */
public final class TaskReport implements Serializable {
    private static final long serialVersionUID = 1;

    private final ScanCounts[] tables;
    private final StepTally[] steps;
    private long rowsWritten;
    private long droppedPairs;

    public TaskReport(int stepCount) {
        tables = new ScanCounts[stepCount + 1];
        steps = new StepTally[stepCount];
        Arrays.setAll(tables, table -> new ScanCounts());
        Arrays.setAll(steps, step -> newTally(new KeyVariety()));
    }

    private StepTally newTally(KeyVariety variety) {
        // The steps share the room for samples.
        return new StepTally(Math.max(KeySample.LEAST_CAPACITY, KeySample.CAPACITY / steps.length), variety);
    }

    /**
     * Makes observers that add to this report when they finish.
     *
     * @param counted the sides whose rows are this process's to count, and not copies of another's
     */
    public JoinObserver.Source observers(Counting counting, Pipeline.Share share, Set<Side> counted) {
        KeyVariety[] varieties = new KeyVariety[steps.length];
        for (int step = 0; step < steps.length; step++) {
            varieties[step] = new KeyVariety();
            if (share == Pipeline.Share.SOME_ROWS || counting == Counting.PROFILE) {
                varieties[step].open();
            }
        }
        return step -> {
            StepTally tally = newTally(varieties[step.index()]);
            return new StepWatcher(step, counting, tally, dropped -> {
                counted.forEach(side -> steps[step.index()].add(tally, side));
                add(0, dropped);
            });
        };
    }

    public ScanCounts table(int index) {
        return tables[index];
    }

    public StepTally step(int index) {
        return steps[index];
    }

    public synchronized long rowsWritten() {
        return rowsWritten;
    }

    /** The rows that the join made and its last filter dropped. */
    public synchronized long droppedPairs() {
        return droppedPairs;
    }

    public void addRowsWritten(long rows) {
        add(rows, 0);
    }

    private synchronized void add(long written, long dropped) {
        rowsWritten += written;
        droppedPairs += dropped;
    }

    public void add(TaskReport other) {
        for (int index = 0; index < tables.length; index++) {
            tables[index].add(other.tables[index]);
        }
        for (int index = 0; index < steps.length; index++) {
            for (Side side : Side.values()) {
                steps[index].add(other.steps[index], side);
            }
        }
        add(other.rowsWritten(), other.droppedPairs());
    }
}

package dev.tenon.internal.accounting.report;

import java.io.Serializable;

/** Everything that a task, or a whole run, has counted. */
public final class TaskReport implements Serializable {
    private static final long serialVersionUID = 1;

    private final ScanCounts[] tables;
    private final StepTally[] steps;
    private long rowsWritten;

    public TaskReport(int stepCount) {
        tables = new ScanCounts[stepCount + 1];
        steps = new StepTally[stepCount];
        for (int index = 0; index <= stepCount; index++) {
            tables[index] = new ScanCounts();
        }
        for (int index = 0; index < stepCount; index++) {
            steps[index] = newTally(new KeyVariety());
        }
    }

    /** An empty tally for one worker, to be added to a {@link #step} when the worker is done. */
    public StepTally newTally(KeyVariety gate) {
        // The steps share the room for samples.
        return new StepTally(Math.max(KeySample.LEAST_CAPACITY, KeySample.CAPACITY / steps.length), gate);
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

    public synchronized void addRowsWritten(long rows) {
        rowsWritten += rows;
    }

    public void add(TaskReport other) {
        for (int index = 0; index < tables.length; index++) {
            tables[index].add(other.tables[index]);
        }
        for (int index = 0; index < steps.length; index++) {
            steps[index].add(other.steps[index]);
        }
        addRowsWritten(other.rowsWritten());
    }
}

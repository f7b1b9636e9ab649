package dev.tenon.internal.accounting.report;

import dev.tenon.internal.exec.expand.Findings;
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
    private final StepSamples[] samples;
    private final Findings findings = new Findings();
    private long rowsWritten;
    private long droppedPairs;

    public TaskReport(int stepCount) {
        tables = new ScanCounts[stepCount + 1];
        steps = new StepTally[stepCount];
        Arrays.setAll(tables, table -> new ScanCounts());
        samples = new StepSamples[stepCount];
        for (int step = 0; step < stepCount; step++) {
            steps[step] = newTally();
            samples[step] = new StepSamples(sampleCapacity());
        }
    }

    /** The steps share the room for samples. */
    private int sampleCapacity() {
        return Math.max(KeySample.LEAST_CAPACITY, KeySample.CAPACITY / steps.length);
    }

    private StepTally newTally() {
        return new StepTally(sampleCapacity() / 2);
    }

    /**
     * Makes observers that add to this report when they finish.
     *
     * @param counted the sides whose rows are this process's to count, and not copies of another's
     */
    public JoinObserver.Source observers(Counting counting, Pipeline.Share share, Set<Side> counted) {
        for (int step = 0; share == Pipeline.Share.SOME_ROWS && step < steps.length; step++) {
            samples[step].joinInParts();
        }
        return step -> {
            StepTally tally = newTally();
            return new StepWatcher(step, counting, counted, tally, samples[step.index()], dropped -> {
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

    public StepSamples samples(int step) {
        return samples[step];
    }

    public Findings findings() {
        return findings;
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
            samples[index].add(other.samples[index]);
            for (Side side : Side.values()) {
                steps[index].add(other.steps[index], side);
            }
        }
        findings.add(other.findings);
        add(other.rowsWritten(), other.droppedPairs());
    }
}

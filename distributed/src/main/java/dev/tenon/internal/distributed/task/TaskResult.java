package dev.tenon.internal.distributed.task;

import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.exec.table.MarkSnapshot;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one attempt did. Only the files that a committed result names are ever used, so another attempt at the same
 * task can add no row and no count.
 */
public final class TaskResult implements Serializable {
    private static final long serialVersionUID = 1;

    public final TaskReport report;
    public final ArrayList<Scanning.SplitEnd> splitEnds = new ArrayList<>();
    public final HashMap<Channel, List<TaskFile>> files = new HashMap<>();
    /** One for each copied table. */
    public final ArrayList<MarkSnapshot> marks = new ArrayList<>();

    public final ArrayList<HotKeyRows> hotKeys = new ArrayList<>();
    public final SortKeySample sortKeys = SortKeySample.forTask();
    public @Nullable BloomFilter keys;
    public long spilledBytes;

    /** One for each errand of a survey. */
    public final ArrayList<Serializable> findings = new ArrayList<>();
    /** What a mapper put into the shuffle. */
    public long sentBytes;
    /** What a reducer took from it. */
    public long receivedBytes;
    /** Whether it stopped because it had made all the rows that are wanted. */
    public boolean stoppedEarly;

    /** Whether it left rows unjoined for that reason, though it may have read on for the bad ones. */
    public boolean leftRowsUnjoined;
    /** A fault in the data. It is real only if the splits before it, and so its own start, are proven. */
    public @Nullable RuntimeException fault;

    public TaskResult(int steps) {
        report = new TaskReport(steps);
    }

    public List<TaskFile> files(Channel channel) {
        return files.computeIfAbsent(channel, unused -> new ArrayList<>());
    }
}

package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.distributed.task.Channel;
import dev.tenon.internal.distributed.task.HotKeyRows;
import dev.tenon.internal.distributed.task.SortKeySample;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.exec.join.RowCap;
import dev.tenon.internal.plan.Plan;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The merged results of some tasks. It keeps counts, bounded samples and the names of files. */
final class Totals {
    final TaskReport report;
    final Map<ByteBuffer, HotKeyRows> hotKeys = new HashMap<>();
    final List<Long> reducerBytes = new ArrayList<>();
    final SortKeySample sortKeys = SortKeySample.forJob();
    long spilledBytes;
    boolean stoppedEarly;
    boolean leftRowsUnjoined;

    private final Map<Channel, List<TaskFile>> files = new HashMap<>();
    private final RowCap cap;
    /** Where the output's rows go when they are made. */
    private final Channel capped;

    Totals(Plan plan) {
        report = new TaskReport(plan.steps().size());
        cap = new RowCap(plan.failAboveRows());
        capped = plan.sorts() ? Channel.UNSORTED : Channel.OUTPUT;
    }

    void add(TaskResult result) {
        report.add(result.report);
        result.files.forEach(this::addFiles);
        result.hotKeys.forEach(rows -> hotKeys.merge(rows.key(), rows, HotKeyRows::plus));
        sortKeys.addAll(result.sortKeys);
        spilledBytes += result.spilledBytes;
        stoppedEarly |= result.stoppedEarly;
        leftRowsUnjoined |= result.leftRowsUnjoined;
    }

    void add(Totals job) {
        report.add(job.report);
        job.files.forEach(this::addFiles);
        sortKeys.addAll(job.sortKeys);
        spilledBytes += job.spilledBytes;
        stoppedEarly |= job.stoppedEarly;
        leftRowsUnjoined |= job.leftRowsUnjoined;
    }

    private void addFiles(Channel channel, List<TaskFile> written) {
        files(channel).addAll(written);
        // Each task has kept to the cap, but only here are their rows seen together.
        cap.add(channel.equals(capped) ? TaskFile.totalRows(written) : 0);
    }

    List<TaskFile> files(Channel channel) {
        return files.computeIfAbsent(channel, unused -> new ArrayList<>());
    }

    List<TaskFile> take(Channel channel) {
        return Objects.requireNonNullElse(files.remove(channel), List.of());
    }
}

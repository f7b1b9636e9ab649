package dev.tenon.internal.run.local;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.JoinResult;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.exec.join.DistinctKeys;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.exec.scan.BadRow;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.sink.RejectsWriter;
import dev.tenon.internal.format.sink.TableSink;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Split;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JobOutput;
import dev.tenon.internal.run.engine.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of the local engine: scans, steps and sinks, wired together. */
final class LocalExecution implements AutoCloseable {
    private final Job job;
    private final Plan plan;
    private final Workspace workspace;
    private final TaskReport report;
    private final List<List<Split>> splits = new ArrayList<>();
    private final List<TableSink> sinks = new ArrayList<>();
    private @Nullable RejectsWriter rejects;

    LocalExecution(Job job) {
        this.job = job;
        this.plan = job.plan();
        Resources resources = job.resources();
        this.workspace = Workspace.open(
                Job.sizing(plan, resources), resources.tempFolder, resources.seams.spillFiles, job.control());
        this.report = new TaskReport(plan.steps().size());
        for (Scan table : plan.tables()) {
            splits.add(Split.allOf(table.source()));
        }
    }

    Outcome execute() {
        TableSink output = open(job.output());
        JobOutput rejectsOutput = job.rejects();
        rejects = rejectsOutput == null ? null : new RejectsWriter(job.openSink(rejectsOutput));
        boolean complete = true;
        try {
            join(output);
        } catch (StopEarly stop) {
            complete = false;
            job.control().resume(stop);
        } catch (RowFailure failure) {
            throw failure.locate(this::locate);
        }
        for (TableSink sink : sinks) {
            sink.finish();
        }
        if (rejects != null) {
            rejects.finish();
        }
        report.addRowsWritten(output.rowsWritten());
        JoinResult.Execution execution = new JoinResult.Execution(
                Engine.LOCAL, "hash", "", workspace.spill().writtenBytes(), Map.of());
        return new Outcome(report, complete, output.readerHasGone(), execution);
    }

    private void join(TableSink output) {
        int last = plan.steps().size() - 1;
        JoinStep.Input left = scan(0);
        for (int step = 0; step < last; step++) {
            left = step(step).feedingNextStep(left, scan(step + 1));
        }
        TableSink unmatchedLeft = openUnmatched(0);
        TableSink unmatchedRight = openUnmatched(1);
        Spool sharedOrigins = last > 0 ? new Spool(workspace) : null;
        List<StepOutputs> outlets = new ArrayList<>();
        for (int worker = 0; worker < workspace.sizing().workers(); worker++) {
            outlets.add(new StepOutputs(
                    output.newLane(plan.ordered()),
                    unmatchedLeft == null ? null : unmatchedLeft.newLane(plan.ordered()),
                    unmatchedRight == null ? null : unmatchedRight.newLane(plan.ordered()),
                    sharedOrigins == null ? null : sharedOrigins.newLane()));
        }
        step(last).run(left, scan(last + 1), outlets);
        if (sharedOrigins != null) {
            report.step(last).addFirstTableMatched(DistinctKeys.count(sharedOrigins, plan.hasher(), workspace));
        }
    }

    private JoinStep step(int index) {
        return new JoinStep(plan, index, workspace, report, JoinStep.Share.ALL_ROWS);
    }

    private JoinStep.Input scan(int table) {
        Sizing sizing = workspace.sizing();
        long readerBytes = job.resources().libraryBytes() / sizing.workers();
        Scanning scanning = new Scanning(
                plan, job.inputs(), job.control(), sizing.chunkBytes(), readerBytes, report, this::reject, end -> {});
        Scan tablePlan = plan.tables().get(table);
        Feed feed = lanes -> {
            job.control()
                    .beginPhase(
                            "reading " + tablePlan.name(), tablePlan.source().storedBytes());
            scanning.feed(table, splits.get(table)).drain(lanes);
        };
        return new JoinStep.Input(feed, tablePlan.source().estimatedBytes());
    }

    private void reject(BadRow row) {
        requireNonNull(rejects)
                .add(plan.tables().get(row.table()).name(), locate(row.table(), row.rowId()), row.reason(), row.text());
    }

    private Place locate(int table, long rowId) {
        Split split = splits.get(table).get(RowId.split(rowId));
        return split.place(split.firstLine(), rowId);
    }

    private @Nullable TableSink openUnmatched(int table) {
        JobOutput output = job.unmatched().get(table);
        return output == null ? null : open(output);
    }

    private TableSink open(JobOutput output) {
        TableSink sink = job.openSink(output);
        sinks.add(sink);
        return sink;
    }

    @Override
    public void close() {
        for (TableSink sink : sinks) {
            sink.close();
        }
        if (rejects != null) {
            rejects.close();
        }
        workspace.close();
    }
}

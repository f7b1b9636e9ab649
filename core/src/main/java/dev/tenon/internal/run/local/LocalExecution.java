package dev.tenon.internal.run.local;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.JoinResult;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.exec.expand.Findings;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.exec.scan.BadRow;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.sink.RejectsWriter;
import dev.tenon.internal.format.sink.TableSink;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Split;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JobOutput;
import dev.tenon.internal.run.engine.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One run of the local engine: the whole plan as one pipeline, from scans to sinks. */
final class LocalExecution implements Pipeline.Outputs, AutoCloseable {
    private final Job job;
    private final Plan plan;
    private final Workspace workspace;
    private final TaskReport report;
    private final List<List<Split>> splits = new ArrayList<>();
    private final Map<String, TableSink> sides = new TreeMap<>();
    private @Nullable TableSink output;
    private @Nullable RejectsWriter rejects;

    LocalExecution(Job job) {
        this.job = job;
        this.plan = job.plan();
        Resources resources = job.resources();
        this.workspace = Workspace.open(
                Job.sizing(plan, resources), resources.tempFolder, resources.seams.spillFiles, job.control());
        this.report = new TaskReport(plan.tables().size() - 1);
        for (Scan table : plan.tables()) {
            splits.add(Split.allOf(table.source()));
        }
    }

    Outcome execute() {
        TableSink main = job.openSink(job.output());
        output = main;
        job.sides().forEach((name, target) -> sides.put(name, job.openSink(target)));
        JobOutput rejectsOutput = job.rejects();
        rejects = rejectsOutput == null ? null : new RejectsWriter(job.openSink(rejectsOutput));
        boolean complete = runPipeline();
        main.finish();
        sides.values().forEach(TableSink::finish);
        if (rejects != null) {
            rejects.finish();
        }
        report.addRowsWritten(main.rowsWritten());
        JoinResult.Execution execution = new JoinResult.Execution(
                Engine.LOCAL, "hash", "", workspace.spill().writtenBytes(), Map.of());
        return new Outcome(
                report, complete, main.readerHasGone(), rejects == null ? Map.of() : rejects.firstRejects(), execution);
    }

    /** Returns whether every row was joined. */
    private boolean runPipeline() {
        Pipeline.Share share = Pipeline.Share.ALL_ROWS;
        Pipeline pipeline = new Pipeline(
                plan,
                new Pipeline.Stretch(0, plan.operators().size()),
                share,
                workspace,
                report.observers(plan.counting(), share, Set.of(Side.LEFT, Side.RIGHT)));
        try {
            pipeline.run(
                    scan(0),
                    (step, left, outputs) -> step.run(left, scan(step.step().rightTable()), outputs),
                    this);
            return !pipeline.leftRowsUnjoined();
        } catch (StopEarly stop) {
            job.control().resume(stop);
            return false;
        } catch (RowFailure failure) {
            throw failure.locate(this::locate);
        }
    }

    @Override
    public Lane newLane() {
        return requireNonNull(output).newLane(plan.ordered());
    }

    @Override
    public Lane newSideLane(String name) {
        return requireNonNull(sides.get(name)).newLane(plan.ordered());
    }

    @Override
    public Findings findings() {
        return report.findings();
    }

    @Override
    public boolean mayEndEarly() {
        return job.output().mayEndEarly();
    }

    private JoinStep.Input scan(int number) {
        Sizing sizing = workspace.sizing();
        long readerBytes = job.resources().libraryBytes() / sizing.workers();
        Scanning scanning = new Scanning(
                plan,
                job.inputs(),
                job.control(),
                sizing.chunkBytes(),
                readerBytes,
                report::table,
                this::reject,
                end -> {});
        Scan table = plan.tables().get(number);
        Feed feed = lanes -> {
            job.control().beginPhase("reading " + table.name(), table.source().storedBytes());
            scanning.feed(number, splits.get(number)).drain(lanes);
        };
        return new JoinStep.Input(feed, table.source().estimatedBytes());
    }

    private void reject(BadRow row) {
        requireNonNull(rejects)
                .add(plan.tables().get(row.table()).name(), locate(row.table(), row.rowId()), row.reason(), row.text());
    }

    private Place locate(int table, long rowId) {
        Split split = splits.get(table).get(RowId.split(rowId));
        return split.place(split.firstLine(), rowId);
    }

    @Override
    public void close() {
        if (output != null) {
            output.close();
        }
        sides.values().forEach(TableSink::close);
        if (rejects != null) {
            rejects.close();
        }
        workspace.close();
    }
}

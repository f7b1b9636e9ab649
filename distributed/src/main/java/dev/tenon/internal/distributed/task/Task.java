package dev.tenon.internal.distributed.task;

import dev.tenon.CheckFailedException;
import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Renumbering;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.expression.Side;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The memory, inputs and counts of one attempt. It has one thread. */
public final class Task {
    private final JobSpec spec;
    private final Plan plan;
    private final TaskHost host;
    private final Inputs inputs;
    private final Workspace workspace;
    private final TaskResult result;
    private final TaskOutputs outputs;
    private final BadRows rejects;
    private final List<Pipeline> pipelines = new ArrayList<>();

    /** No other attempt has the same {@code name}. The caller cleans up after {@code control}. */
    public Task(JobSpec spec, String name, TaskHost host, Control control) {
        this.spec = spec;
        this.plan = spec.plan();
        this.host = host;
        this.inputs = new Inputs(host.storages(), host.tempFolder(), spec.libraryBytes(), control);
        this.workspace = Workspace.open(spec.sizing(), host.tempFolder(), host.spillFiles(), control);
        this.result = new TaskResult(plan.steps().size());
        this.outputs = new TaskOutputs(spec, name, inputs, result);
        this.rejects = new BadRows(outputs.lane(Channel.REJECTS));
    }

    /** Does the work and finishes its files. It throws only what another attempt might not meet. */
    public TaskResult perform(Consumer<Task> work) {
        try (workspace;
                outputs) {
            try {
                work.accept(this);
            } catch (StopEarly stop) {
                result.stoppedEarly = true;
            }
            result.leftRowsUnjoined = result.stoppedEarly || pipelines.stream().anyMatch(Pipeline::leftRowsUnjoined);
            rejects.flush();
            outputs.finish();
        } catch (RowFailure | CheckFailedException | UsageException e) {
            result.fault = e;
        } catch (DataException e) {
            if (e.getCause() instanceof IOException) {
                throw e;
            }
            result.fault = e;
        }
        result.spilledBytes = workspace.spill().writtenBytes();
        return result;
    }

    JobSpec spec() {
        return spec;
    }

    public TaskResult result() {
        return result;
    }

    public TaskOutputs outputs() {
        return outputs;
    }

    Workspace workspace() {
        return workspace;
    }

    /** The job's operators. Only the counted sides' rows are this task's own, and not copies. */
    Pipeline newPipeline(Plan operators, Set<Side> counted) {
        Pipeline.Share share = Pipeline.Share.SOME_ROWS;
        Pipeline pipeline = new Pipeline(
                operators,
                spec.work().operators(plan),
                share,
                workspace,
                result.report.observers(plan.counting(), share, counted));
        pipelines.add(pipeline);
        return pipeline;
    }

    public Feed read(TaskInput input) {
        if (input.splits().isEmpty()) {
            // Joined rows get ids that no other mapper gives, and that every attempt gives alike.
            return Renumbering.asSplit(BlockFiles.feed(input.files(), inputs), input.number());
        }
        return new Scanning(
                        plan,
                        inputs,
                        workspace.control(),
                        spec.sizing().chunkBytes(),
                        spec.libraryBytes(),
                        result.report::table,
                        rejects::add,
                        result.splitEnds::add)
                .feed(input.table(), input.splits());
    }

    Feed readShared(List<TaskFile> files) {
        // With a control of its own, as loading a copy is no progress through the task's input.
        return BlockFiles.feed(files, host.sharedFiles(), new Control(), file -> {});
    }

    BloomFilter readFilter(String path) {
        return Serialized.read(BloomFilter.class, path, host.sharedFiles());
    }
}

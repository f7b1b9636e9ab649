package dev.tenon.internal.hadoop.task;

import dev.tenon.CheckFailedException;
import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import java.io.IOException;
import java.util.List;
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

    /** No other attempt has the same {@code name}. The caller cleans up after {@code control}. */
    public Task(JobSpec spec, String name, TaskHost host, Control control) {
        this.spec = spec;
        this.plan = spec.plan();
        this.host = host;
        this.inputs = new Inputs(host.storages(), host.tempFolder(), spec.libraryBytes(), control);
        this.workspace = Workspace.open(spec.sizing(), host.tempFolder(), host.spillFiles(), control);
        this.result = new TaskResult(plan);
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

    JoinStep step(int index) {
        return new JoinStep(plan, index, workspace, result.report, JoinStep.Share.SOME_ROWS);
    }

    public Feed read(TaskInput input) {
        if (input.splits().isEmpty()) {
            return Relay.through(
                    BlockFiles.feed(input.files(), inputs),
                    (lane, worker) -> numbering(RowId.of(input.number(), 0), lane));
        }
        return new Scanning(
                        plan,
                        inputs,
                        workspace.control(),
                        spec.sizing().chunkBytes(),
                        spec.libraryBytes(),
                        result.report,
                        rejects::add,
                        result.splitEnds::add)
                .feed(input.table(), input.splits());
    }

    /** Joined rows get ids that no other mapper gives, and that every attempt gives alike. */
    private static Lane numbering(long firstId, Lane lane) {
        return new Relay(lane) {
            private long nextId = firstId;

            @Override
            public void accept(Block block) {
                for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
                    Row.setId(block.bytes(), row, nextId++);
                }
                next.accept(block);
            }
        };
    }

    Feed readShared(List<TaskFile> files) {
        List<TaskFile> here = files.stream()
                .map(file -> new TaskFile(host.sharedFiles().apply(file.path()), file.sizeBytes(), file.rows()))
                .toList();
        // With a control of its own, as loading a copy is no progress through the task's input.
        return BlockFiles.feed(here, inputs.withControl(new Control()));
    }

    BloomFilter readFilter(String path) {
        return Serialized.read(BloomFilter.class, host.sharedFiles().apply(path), host.storages());
    }
}

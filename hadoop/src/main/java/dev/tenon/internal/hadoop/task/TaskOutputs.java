package dev.tenon.internal.hadoop.task;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.exec.join.RowCap;
import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.sink.TableWriters;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one attempt's rows go: files that bear its name, and are listed in its result once they are whole. */
public final class TaskOutputs implements AutoCloseable {
    private final JobSpec spec;
    private final Plan plan;
    private final String attempt;
    private final Inputs inputs;
    private final TaskResult result;
    private final Map<Channel, ChannelWriter> writers = new EnumMap<>(Channel.class);
    private final RowCap cap;
    private long outputRows;

    TaskOutputs(JobSpec spec, String attempt, Inputs inputs, TaskResult result) {
        this.spec = spec;
        this.plan = spec.plan();
        this.attempt = attempt;
        this.inputs = inputs;
        this.result = result;
        this.cap = new RowCap(plan.failAboveRows());
    }

    /** For the results of the job's last step. */
    StepOutputs outlets(int step) {
        return outlets(step, Long.MAX_VALUE);
    }

    /** The same, and ends the task once it alone has made the rows that a {@code LIMIT} wants. */
    StepOutputs outletsUpToLimit(int step) {
        return outlets(step, plan.limitRows());
    }

    private StepOutputs outlets(int step, long enoughRows) {
        if (step < plan.steps().size() - 1) {
            return new StepOutputs(lane(Channel.NEXT_JOB));
        }
        Lane file = lane(Channel.OUTPUT);
        Lane output = block -> {
            cap.add(block.rows());
            outputRows += block.rows();
            file.accept(block);
            if (outputRows >= enoughRows) {
                throw new StopEarly();
            }
        };
        return new StepOutputs(output, unmatchedLane(0), unmatchedLane(1), step > 0 ? lane(Channel.ORIGINS) : null);
    }

    private @Nullable Lane unmatchedLane(int table) {
        return plan.tables().get(table).unmatched() == null ? null : lane(Channel.ofUnmatched(table));
    }

    public Lane lane(Channel channel) {
        return writers.computeIfAbsent(channel, this::newWriter);
    }

    private ChannelWriter newWriter(Channel channel) {
        String partFolder = spec.partFolders().get(channel);
        String path =
                Entry.child(partFolder == null ? spec.folder() : partFolder, attempt + "-" + Words.option(channel));
        boolean feedsMappers = channel == Channel.NEXT_JOB || channel == Channel.ORIGINS;
        return new ChannelWriter(
                path,
                inputs.storages().of(path),
                partFolder == null ? BlockFiles::writer : file -> openPart(channel, file),
                feedsMappers ? spec.joinedFileBytes() : Long.MAX_VALUE,
                result.files(channel));
    }

    private TableWriter openPart(Channel channel, OutputStream file) throws IOException {
        OutputFormat format = channel == Channel.OUTPUT
                ? plan.output()
                : requireNonNull(plan.tables()
                                .get(channel == Channel.UNMATCHED_LEFT ? 0 : 1)
                                .unmatched())
                        .format();
        long memoryBytes = spec.libraryBytes() / spec.partFolders().size();
        return TableWriters.open(format, file, new FormatProvider.Writing(1, memoryBytes, inputs::newTempFile));
    }

    void finish() {
        writers.values().forEach(ChannelWriter::finish);
    }

    @Override
    public void close() {
        writers.values().forEach(ChannelWriter::close);
    }
}

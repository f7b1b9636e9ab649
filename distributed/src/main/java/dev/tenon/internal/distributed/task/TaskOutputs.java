package dev.tenon.internal.distributed.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.internal.exec.expand.Findings;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.sink.TableWriters;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Spread;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one attempt's rows go: files that bear its name, and are listed in its result once they are whole. */
public final class TaskOutputs implements Pipeline.Outputs, AutoCloseable {
    private final JobSpec spec;
    private final Plan plan;
    private final String attempt;
    private final Inputs inputs;
    private final TaskResult result;
    private final Map<Channel, ChannelWriter> writers = new LinkedHashMap<>();
    private int partNumber;

    TaskOutputs(JobSpec spec, String attempt, Inputs inputs, TaskResult result) {
        this.spec = spec;
        this.plan = spec.plan();
        this.attempt = attempt;
        this.inputs = inputs;
        this.result = result;
    }

    /** Parts that are named before the driver sees them have this number, which keeps sorted ones in order. */
    void numberParts(int number) {
        partNumber = number;
    }

    @Override
    public Lane newLane() {
        int next = spec.work().operators(plan).end();
        if (next == plan.operators().size()) {
            return lane(Channel.OUTPUT, plan.output());
        }
        if (plan.operators().get(next).spread() != Spread.BY_RANGE) {
            return lane(Channel.NEXT_JOB);
        }
        Lane unsorted = lane(Channel.UNSORTED);
        return block -> {
            result.sortKeys.addRows(block);
            unsorted.accept(block);
        };
    }

    @Override
    public Lane newSideLane(String name) {
        return lane(Channel.ofSide(name), plan.sideOutput(name).format());
    }

    @Override
    public Findings findings() {
        return result.report.findings();
    }

    /** For blocks that only tenon reads. */
    public Lane lane(Channel channel) {
        return lane(channel, null);
    }

    private Lane lane(Channel channel, @Nullable OutputFormat format) {
        return writers.computeIfAbsent(channel, unopened -> newWriter(channel, format));
    }

    private ChannelWriter newWriter(Channel channel, @Nullable OutputFormat format) {
        PartFolder parts = spec.partFolders().get(channel);
        String folder = parts == null ? spec.folder() : requireNonNullElse(parts.tickets(), parts.path());
        String path = Entry.child(folder, attempt + "-" + channel.name());
        boolean feedsMappers = channel.equals(Channel.NEXT_JOB) || channel.equals(Channel.UNSORTED);
        return new ChannelWriter(
                path,
                parts == null || parts.tickets() == null
                        ? file -> inputs.storages().of(file).create(file, null)
                        : new PartUpload(
                                parts.path(),
                                () -> partNumber,
                                requireNonNull(format).suffix(),
                                inputs),
                parts == null ? BlockFiles::writer : file -> openPart(requireNonNull(format), file),
                feedsMappers ? spec.joinedFileBytes() : Long.MAX_VALUE,
                result.files(channel));
    }

    private TableWriter openPart(OutputFormat format, OutputStream file) throws IOException {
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

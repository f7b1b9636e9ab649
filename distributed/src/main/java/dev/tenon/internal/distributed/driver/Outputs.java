package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.task.BadRows;
import dev.tenon.internal.distributed.task.BlockFiles;
import dev.tenon.internal.distributed.task.Channel;
import dev.tenon.internal.distributed.task.PartFolder;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.exec.pipeline.RowLimit;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.UploadCommit;
import dev.tenon.internal.format.sink.RejectsWriter;
import dev.tenon.internal.format.sink.TableSink;
import dev.tenon.internal.plan.Operator;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JobOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the files that tasks committed into the job's outputs, which are still only staged. */
final class Outputs implements AutoCloseable {
    private static final String ATTEMPTS_FOLDER = "_attempts";

    private final Job job;
    private final Map<Channel, JobOutput> targets = new LinkedHashMap<>();
    private final Map<Channel, PartFolder> partFolders = new HashMap<>();
    private final Map<Channel, UploadedParts> uploaded = new HashMap<>();
    private final @Nullable RejectsWriter rejects;
    private long rowsWritten;
    private boolean stoppedEarly;
    private boolean readerHasGone;

    Outputs(Job job, Cluster cluster) {
        this.job = job;
        targets.put(Channel.OUTPUT, job.output());
        job.sides().forEach((name, output) -> targets.put(Channel.ofSide(name), output));
        targets.forEach((channel, output) -> {
            // Only one writer can cut rows at a limit, or give a column one type.
            boolean needsOneWriter = limitOf(output) != null || output.format().findsTypes();
            if (output.staged().isFolder() && output.writer() == null && !needsOneWriter) {
                // After a cancellation, this would make the staged folder again.
                job.control().atomically(() -> addPartFolder(channel, output.staged(), cluster));
            }
        });
        JobOutput rejectsOutput = job.rejects();
        rejects = rejectsOutput == null ? null : new RejectsWriter(job.openSink(rejectsOutput));
    }

    private Operator.@Nullable Limit limitOf(JobOutput output) {
        List<Operator> operators = job.plan().operators();
        return output.equals(job.output()) && operators.get(operators.size() - 1) instanceof Operator.Limit limit
                ? limit
                : null;
    }

    private void addPartFolder(Channel channel, StagedOutput staged, Cluster cluster) {
        try {
            if (cluster.pathForTasks(staged.stagingPath()) == null) {
                return;
            }
            UploadCommit commit = staged.uploadCommit();
            if (commit != null) {
                String tickets = Entry.child(cluster.folder(), "uploads-" + channel.name());
                UploadedParts parts =
                        new UploadedParts(commit, tickets, job.inputs().storages());
                partFolders.put(channel, parts.open());
                uploaded.put(channel, job.control().withCleanUp(() -> parts, UploadedParts::abortTheRest));
            } else {
                String attempts = Entry.child(staged.stagingPath(), ATTEMPTS_FOLDER);
                job.inputs().storages().of(attempts).createFolder(attempts, null);
                partFolders.put(channel, new PartFolder(attempts, null));
            }
        } catch (IOException e) {
            throw IoErrors.writing(staged.destination().name(), e);
        }
    }

    /** Where tasks write part files, for the outputs that are folders within their reach. */
    Map<Channel, PartFolder> partFolders() {
        return partFolders;
    }

    void complete(Totals totals, Place.Locator locator) {
        targets.forEach((channel, output) -> {
            List<TaskFile> files = totals.files(channel);
            PartFolder attempts = partFolders.get(channel);
            UploadedParts uploads = uploaded.get(channel);
            if (uploads != null) {
                uploads.adopt(files);
            } else if (attempts != null) {
                moveParts(files, attempts.path(), output);
            }
            // A folder with no rows still gets a part, which has the header.
            long rows = attempts == null || files.isEmpty() ? assemble(files, output) : TaskFile.totalRows(files);
            rowsWritten += channel.equals(Channel.OUTPUT) ? rows : 0;
        });
        RejectsWriter writer = rejects;
        if (writer != null) {
            BadRows.read(
                    totals.files(Channel.REJECTS),
                    job.inputs(),
                    row -> writer.add(
                            job.plan().tables().get(row.table()).name(),
                            locator.locate(row.table(), row.rowId()),
                            row.reason(),
                            row.text()));
            writer.finish();
        }
    }

    private void moveParts(List<TaskFile> parts, String attempts, JobOutput output) {
        Storage storage = job.inputs().storages().of(attempts);
        try {
            for (int part = 0; part < parts.size(); part++) {
                job.control().check();
                String name = String.format(
                        Locale.ROOT, "part-%05d%s", part, output.format().suffix());
                storage.rename(
                        parts.get(part).path(), Entry.child(output.staged().stagingPath(), name));
            }
            storage.delete(attempts);
        } catch (IOException e) {
            throw IoErrors.writing(output.staged().destination().name(), e);
        }
    }

    private long assemble(List<TaskFile> files, JobOutput output) {
        job.control().beginPhase("writing " + output.staged().destination().name(), TaskFile.totalBytes(files));
        try (TableSink sink = job.openSink(output)) {
            try {
                copy(files, output, sink);
            } catch (StopEarly stop) {
                stoppedEarly = true;
                job.control().resume(stop);
            }
            sink.finish();
            readerHasGone |= output.equals(job.output()) && sink.readerHasGone();
            return sink.rowsWritten();
        }
    }

    private void copy(List<TaskFile> files, JobOutput output, TableSink sink) {
        Sizing sizing = Job.sizing(job.plan(), job.resources());
        boolean sorted = output.equals(job.output()) && job.plan().sorts();
        Feed rows =
                sorted ? BlockFiles.consumingInOrder(files, job.inputs()) : BlockFiles.consuming(files, job.inputs());
        Operator.Limit limit = limitOf(output);
        if (limit != null) {
            rows = new RowLimit(new Demand(), job.control()).cut(rows, limit, sorted, sizing.queueBytes());
        }
        int workers = sorted ? sizing.workers() : Math.max(1, Math.min(files.size(), sizing.workers()));
        rows.drain(Stream.generate(() -> sink.newLane(sorted)).limit(workers).toList());
    }

    long rowsWritten() {
        return rowsWritten;
    }

    boolean stoppedEarly() {
        return stoppedEarly;
    }

    Map<String, String> firstRejects() {
        return rejects == null ? Map.of() : rejects.firstRejects();
    }

    boolean readerHasGone() {
        return readerHasGone;
    }

    @Override
    public void close() {
        if (rejects != null) {
            rejects.close();
        }
    }
}

package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Platform;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.Program;
import dev.tenon.internal.distributed.task.Surveying;
import dev.tenon.internal.distributed.task.TaskInput;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.Survey;
import dev.tenon.internal.format.Surveyor;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.planning.request.Resources;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the surveys of each large table as one job. */
final class SurveyJobs implements Surveyor {
    private static final String PROPERTY = "tenon.survey-job";

    /** The client reads less than this sooner than a job would start. */
    private static final long LEAST_TABLE_BYTES = 256 << 20;

    private final Supplier<Platform> platforms;
    private final Resources resources;
    private final Inputs inputs;
    private final Destination output;
    private @Nullable Platform platform;
    private @Nullable Cluster cluster;
    private int submitted;

    SurveyJobs(Supplier<Platform> platforms, Resources resources, Inputs inputs, Destination output) {
        this.platforms = platforms;
        this.resources = resources;
        this.inputs = inputs;
        this.output = output;
    }

    private Platform platform() {
        if (platform == null) {
            platform = platforms.get();
        }
        return platform;
    }

    private Cluster cluster() {
        if (cluster == null) {
            cluster = platform().open(inputs, output);
        }
        return cluster;
    }

    @Override
    public long errandBytes(InputFile firstFile, long tableBytes) {
        boolean pays = platform().room().slots() == 0
                && tableBytes * (firstFile.isPacked() ? SourceFile.USUAL_EXPANSION : 1) >= LEAST_TABLE_BYTES;
        Switch wanted = Switch.of(platform(), PROPERTY);
        boolean runs = wanted == Switch.TRUE || (wanted == Switch.AUTO && pays);
        // What tasks cannot reach passes through the client anyway.
        return runs && Staging.forTasks(firstFile, inputs, cluster()) != null ? splitBytes(tableBytes) : 0;
    }

    private long splitBytes(long tableBytes) {
        long given = platform().room().givenSplitBytes();
        return given > 0 ? given : Capacity.clusterSplitBytes(tableBytes);
    }

    @Override
    public void run(String table, List<Survey> surveys) {
        List<Surveying.Errand> errands = new ArrayList<>();
        Deque<Survey> owners = new ArrayDeque<>();
        for (Survey survey : surveys) {
            InputFile file = Staging.forTasks(survey.file(), inputs, cluster());
            for (Survey.Errand errand : survey.errands()) {
                if (file == null) {
                    survey.add(errand.run(survey.file(), inputs));
                } else {
                    errands.add(new Surveying.Errand(file, errand));
                    owners.add(survey);
                }
            }
        }
        long tableBytes =
                surveys.stream().mapToLong(survey -> survey.file().sizeBytes()).sum();
        String phase = "finding the columns of " + table;
        inputs.control().beginPhase(phase, tableBytes);
        Submission submission = submission(phase, errands, tableBytes);
        try (JobWatch job = new JobWatch(cluster(), submission, inputs)) {
            for (int task = 0; task < submission.mappers().size(); task++) {
                job.await(task).findings.forEach(findings -> owners.remove().add(findings));
            }
            job.awaitEnd();
        }
    }

    private Submission submission(String phase, List<Surveying.Errand> errands, long tableBytes) {
        long splitBytes = splitBytes(tableBytes);
        List<Submission.Mapper> mappers = new ArrayList<>();
        for (List<Surveying.Errand> group : Splitter.group(errands, SurveyJobs::textBytes, splitBytes)) {
            RecordContent.Part first = group.get(0).reading().extent();
            mappers.add(new Submission.Mapper(
                    new TaskInput(0, mappers.size(), List.of(), List.of(), group),
                    cluster().hostsOf(group.get(0).file().path(), first.offset(), first.sizeBytes())));
        }
        Program program = new Surveying(
                Entry.child(cluster().folder(), "survey-" + submitted++),
                platform().room().ofTask(resources).libraryBytes());
        return new Submission(
                "tenon: " + phase,
                program,
                mappers,
                Math.min(splitBytes, tableBytes),
                List.of(errands.get(0).file().path()));
    }

    private static long textBytes(Surveying.Errand errand) {
        return errand.reading().extent().sizeBytes() * (errand.file().isPacked() ? SourceFile.USUAL_EXPANSION : 1);
    }
}

package dev.tenon.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.CheckFailedException;
import dev.tenon.DataException;
import dev.tenon.Engine;
import dev.tenon.FoundKeys;
import dev.tenon.JoinResult;
import dev.tenon.Strategy;
import dev.tenon.TableResult;
import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.InputWatch;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.format.io.Publication;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.sink.RejectsWriter;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.SideOutput;
import dev.tenon.internal.planning.planner.Planner;
import dev.tenon.internal.planning.planner.Target;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.planning.source.Guesses;
import dev.tenon.internal.planning.source.Listing;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JobOutput;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import dev.tenon.internal.run.local.LocalEngine;
import dev.tenon.internal.words.Words;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one request, once. Another thread may ask how far it is, or cancel it. */
public final class RequestRunner {

    private final Request request;
    private final Resources resources;
    private final Control control = new Control();
    private final Inputs inputs;

    public RequestRunner(Request request) {
        this.request = request;
        this.resources = request.resources;
        Storages storages =
                new Storages(resources.seams.localStorage, resources.hadoopSettings, resources.plainPathsAreRemote);
        this.inputs = new Inputs(storages, resources.tempFolder, resources.libraryBytes(), control);
    }

    public Control control() {
        return control;
    }

    public String explain() {
        return cleaningUp(() -> {
            Planner planner = newPlanner();
            Targets targets = Targets.of(request, destinations(planner, null), inputs, /* yieldsRows= */ false);
            offerSurveyor(planner, targets);
            Prepared prepared = Prepared.of(request, planner, targets);
            List<String> strategy = engine().describe(prepared.plan(), resources, inputs);
            return Explanation.of(prepared, strategy, new Estimator(prepared.plan(), inputs, control).estimate());
        });
    }

    public FoundKeys findKeys() {
        return cleaningUp(() -> KeySearch.find(request, newPlanner(), inputs));
    }

    private Planner newPlanner() {
        return new Planner(request, inputs, tables -> KeySearch.offer(tables, resources, inputs));
    }

    /**
     * Joins, and publishes the outputs.
     *
     * @param rowWriters makes the writer of rows that go to a program, in place of the request's output
     */
    public JoinResult run(@Nullable Function<OutputFormat, TableWriter> rowWriters) {
        return cleaningUp(() -> runAndSummarize(rowWriters));
    }

    private <T> T cleaningUp(Supplier<T> work) {
        try {
            if (!Files.isDirectory(resources.tempFolder)) {
                throw new UsageException(
                        resources.tempFolder + " is not a folder. Choose one for temporary files with --temp-dir");
            }
            control.check();
            return work.get();
        } catch (RuntimeException e) {
            // A cancellation closes files under the workers, and what they then throw is not the cause.
            control.checkNotCancelled();
            throw e;
        } finally {
            control.cleanUp();
        }
    }

    private Destinations destinations(Planner planner, @Nullable Consumer<String> recoveries) {
        return new Destinations(inputs.storages(), planner.listings(), resources.engine != Engine.LOCAL, recoveries);
    }

    private InputWatch watch(List<Listing> listings) {
        Map<String, InputFile> files = new LinkedHashMap<>();
        for (Listing listing : listings) {
            for (Listing.Listed listed : listing.files()) {
                files.putIfAbsent(listed.file().path(), listed.file());
            }
        }
        return new InputWatch(List.copyOf(files.values()), inputs.storages());
    }

    private void offerSurveyor(Planner planner, Targets targets) {
        if (resources.engine != Engine.LOCAL) {
            planner.surveyWith(
                    engine().surveyor(resources, inputs, targets.output().destination()));
        }
    }

    private JoinEngine engine() {
        Engine wanted = resources.engine;
        if (wanted != Engine.LOCAL) {
            return Plugins.load(
                    JoinEngine.class,
                    plugin -> plugin.engine() == wanted,
                    wanted == Engine.SPARK ? "the Spark engine" : "the Hadoop engine",
                    "tenon-" + Words.option(wanted));
        }
        if (resources.strategy != Strategy.AUTO || resources.reducers > 0) {
            throw new UsageException("--strategy and --reducers are for Hadoop. Add --engine hadoop");
        }
        return new LocalEngine();
    }

    private JoinResult runAndSummarize(@Nullable Function<OutputFormat, TableWriter> rowWriters) {
        RunRecord record = new RunRecord(request);
        Planner planner = newPlanner();
        Targets targets = Targets.of(request, destinations(planner, resources.notices), inputs, rowWriters != null);
        // Only now is it known that writing these harms no input.
        SummaryFiles summaries = new SummaryFiles(request.summaryFiles, targets.summaryFiles(), inputs);
        try {
            InputWatch watch = watch(planner.listings());
            Joined joined;
            try {
                joined = guessAndJoin(planner, targets, rowWriters, summaries);
            } catch (RuntimeException failure) {
                control.checkNotCancelled();
                throw watch.explain(Checks.inTermsOf(request, failure));
            }
            watch.requireUnchanged(/* readHere= */ resources.engine == Engine.LOCAL, resources.notices);
            return publish(joined, record, summaries);
        } catch (RuntimeException | OutOfMemoryError failure) {
            control.checkNotCancelled();
            // The failure may be a full disk.
            control.cleanUp();
            summaries.publishAfterFailure(failure, record.ofFailure(failure));
            throw failure;
        }
    }

    /** A join that has read all it will, and whose outputs are staged. */
    private record Joined(Prepared prepared, Job job, Outcome outcome, JoinResult.Builder counts) {}

    /** After any failure that followed a guess, the join runs again without, so no result or error depends on one. */
    private Joined guessAndJoin(
            Planner planner,
            Targets targets,
            @Nullable Function<OutputFormat, TableWriter> rowWriters,
            SummaryFiles summaries) {
        offerSurveyor(planner, targets);
        Guesses guesses = planner.guesses();
        // Rejects need their lines, which a guess does not know.
        if (resources.engine == Engine.LOCAL
                && targets.areStaged()
                && targets.rejects() == null
                && !planner.readsPipe()) {
            guesses.allow();
        }
        try {
            Joined joined = join(Prepared.of(request, planner, targets), rowWriters, summaries);
            guesses.requireProven();
            return joined;
        } catch (RuntimeException failure) {
            if (!guesses.withdraw()) {
                throw failure;
            }
        }
        control.restart();
        control.check();
        inputs.forgetCopies();
        return join(Prepared.of(request, planner, targets), rowWriters, summaries);
    }

    private Joined join(
            Prepared prepared, @Nullable Function<OutputFormat, TableWriter> rowWriters, SummaryFiles summaries) {
        JoinEngine engine = engine();
        Job job = stage(prepared, rowWriters);
        summaries.stage();
        Outcome outcome = engine.run(job);
        return new Joined(
                prepared,
                job,
                outcome,
                Results.of(request, prepared, outcome, new SideReader(prepared.plan(), inputs, control)));
    }

    private JoinResult publish(Joined joined, RunRecord record, SummaryFiles summaries) {
        JoinResult result = record.judge(joined.counts(), joined.prepared().requiredPercents());
        List<StagedOutput> outputs = new ArrayList<>();
        for (JobOutput side : joined.job().sides().values()) {
            // Sheets share a file, and that of the output appears only if the checks pass.
            if (!outputs.contains(side.staged())
                    && !side.staged().equals(joined.job().output().staged())) {
                outputs.add(side.staged());
            }
        }
        JobOutput rejects = joined.job().rejects();
        if (rejects != null) {
            refuseTableOfRejects(result, joined.outcome(), rejects.staged());
            outputs.add(rejects.staged());
        }
        CheckFailedException failedCheck = record.failedCheck(result);
        if (failedCheck != null && !failedCheck.result().orElseThrow().published()) {
            Publication.publish(outputs, control);
            throw failedCheck;
        }
        outputs.add(joined.job().output().staged());
        summaries.publishWith(
                outputs, failedCheck == null ? result : failedCheck.result().orElseThrow());
        record.notePublished();
        if (failedCheck != null) {
            throw failedCheck;
        }
        summaries.writeStreams(result);
        return result;
    }

    /** A table whose every row is bad was most likely read the wrong way. Its rejects are published, as they say how. */
    private void refuseTableOfRejects(JoinResult result, Outcome outcome, StagedOutput rejects) {
        for (TableResult table : result.tables()) {
            if (table.rows() == 0 && table.rejected() > 0) {
                Publication.publish(List.of(rejects), control);
                throw new DataException(
                        "every row of " + table.name() + " was rejected (" + Words.number(table.rejected()) + ", in "
                                + rejects.destination().name() + "). The first is "
                                + outcome.firstRejects().get(table.name()));
            }
        }
    }

    private Job stage(Prepared prepared, @Nullable Function<OutputFormat, TableWriter> rowWriters) {
        Plan plan = prepared.plan();
        TableWriter writer = rowWriters == null ? null : rowWriters.apply(plan.output());
        boolean wantsWholeJoin = !prepared.sides().isEmpty()
                || !prepared.requiredPercents().isEmpty()
                || prepared.rejects() != null
                || request.changes.requiresSame;
        OutputStager stager = new OutputStager(inputs);
        JobOutput output = stager.stage(prepared.output(), plan.output(), wantsWholeJoin, writer);
        Map<String, JobOutput> sides = new LinkedHashMap<>();
        for (SideOutput side : plan.sideOutputs()) {
            Target target = requireNonNull(prepared.sides().get(side.name()));
            sides.put(side.name(), stager.stage(target.destination(), side.format()));
        }
        Destination rejects = prepared.rejects();
        JobOutput rejectsOutput =
                rejects == null ? null : stager.stage(rejects, RejectsWriter.formatFor(rejects.name()));
        return new Job(plan, resources, inputs, control, output, sides, rejectsOutput);
    }
}

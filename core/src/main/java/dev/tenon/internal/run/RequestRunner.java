package dev.tenon.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.CheckFailedException;
import dev.tenon.Engine;
import dev.tenon.JoinResult;
import dev.tenon.Strategy;
import dev.tenon.TableResult;
import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.sink.RejectsWriter;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.planner.Target;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JobOutput;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import dev.tenon.internal.run.local.LocalEngine;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
            Prepared prepared = Prepared.of(request, inputs, /* yieldsRows= */ false);
            List<String> strategy = engine().describe(prepared.plan(), resources, inputs);
            return Explanation.of(prepared, strategy, new Estimator(prepared.plan(), inputs, control).estimate());
        });
    }

    /**
     * Joins, and publishes the outputs.
     *
     * @param rowWriters makes the writer of rows that go to a program, in place of the request's output
     */
    public JoinResult run(@Nullable Function<OutputFormat, TableWriter> rowWriters) {
        return cleaningUp(() -> run(Prepared.of(request, inputs, rowWriters != null), rowWriters));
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

    private JoinEngine engine() {
        if (resources.engine == Engine.HADOOP) {
            return Plugins.load(JoinEngine.class, "the Hadoop engine", "tenon-hadoop");
        }
        if (resources.strategy != Strategy.AUTO || resources.reducers > 0) {
            throw new UsageException("--strategy and --reducers are for Hadoop. Add --engine hadoop");
        }
        return new LocalEngine();
    }

    private JoinResult run(Prepared prepared, @Nullable Function<OutputFormat, TableWriter> rowWriters) {
        JoinEngine engine = engine();
        Job job = stage(prepared, rowWriters);
        List<StagedOutput> summaries = new ArrayList<>();
        for (Destination destination : prepared.summaryFiles()) {
            summaries.add(stage(destination));
        }

        Outcome outcome = engine.run(job);

        JoinResult result = Results.of(request, prepared, outcome, new SideReader(prepared.plan(), inputs, control));
        List<StagedOutput> finished = new ArrayList<>(summaries);
        for (int index = 0; index < summaries.size(); index++) {
            write(
                    summaries.get(index),
                    request.summaryFiles.get(index).content().apply(result));
        }
        for (JobOutput unmatched : job.unmatched().values()) {
            finished.add(unmatched.staged());
        }
        JobOutput rejects = job.rejects();
        if (rejects != null) {
            finished.add(rejects.staged());
        }
        String failedCheck = failedCheck(prepared, result);
        if (failedCheck == null) {
            finished.add(job.output().staged());
        }
        control.atomically(() -> {
            for (StagedOutput output : finished) {
                output.publish();
            }
        });
        if (failedCheck != null) {
            throw new CheckFailedException(failedCheck, result);
        }
        return result;
    }

    private Job stage(Prepared prepared, @Nullable Function<OutputFormat, TableWriter> rowWriters) {
        Plan plan = prepared.plan();
        TableWriter writer = rowWriters == null ? null : rowWriters.apply(plan.output());
        boolean wantsWholeJoin =
                !prepared.unmatched().isEmpty() || !prepared.requiredPercents().isEmpty() || prepared.rejects() != null;
        JobOutput output = new JobOutput(stage(prepared.output()), plan.output(), wantsWholeJoin, writer);
        Map<Integer, JobOutput> unmatched = new HashMap<>();
        for (Map.Entry<Integer, Target> entry : prepared.unmatched().entrySet()) {
            OutputFormat format =
                    requireNonNull(plan.tables().get(entry.getKey()).unmatched());
            unmatched.put(entry.getKey(), new JobOutput(stage(entry.getValue().destination()), format));
        }
        Destination rejects = prepared.rejects();
        JobOutput rejectsOutput =
                rejects == null ? null : new JobOutput(stage(rejects), RejectsWriter.formatFor(rejects.name()));
        return new Job(plan, resources, inputs, control, output, unmatched, rejectsOutput);
    }

    private StagedOutput stage(Destination destination) {
        return StagedOutput.begin(destination, inputs.storages(), control);
    }

    private static void write(StagedOutput output, String text) {
        try (OutputStream stream = output.open("")) {
            stream.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw IoErrors.writing(output.destination().name(), e);
        }
    }

    private static @Nullable String failedCheck(Prepared prepared, JoinResult result) {
        for (Map.Entry<Integer, BigDecimal> required :
                prepared.requiredPercents().entrySet()) {
            TableResult table = result.tables().get(required.getKey());
            long rows = table.matched() + table.unmatched();
            if (BigDecimal.valueOf(table.matched())
                            .scaleByPowerOfTen(2)
                            .compareTo(required.getValue().multiply(BigDecimal.valueOf(rows)))
                    < 0) {
                return "--require-match failed: " + Words.number(table.matched()) + " of the "
                        + Words.count(rows, "row") + " of " + table.name() + " matched ("
                        + Words.percent(table.matched(), rows) + "), and "
                        + required.getValue().toPlainString() + "% must";
            }
        }
        return null;
    }
}

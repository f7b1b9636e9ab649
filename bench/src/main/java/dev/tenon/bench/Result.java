package dev.tenon.bench;

import com.google.gson.JsonElement;
import dev.tenon.bench.Launcher.Run;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** What became of one tool on one workload. Every figure is NaN unless the tool ran and its output was right. */
final class Result {
    enum State {
        OK,
        LEFT_OUT,
        SKIPPED,
        MISSING,
        FAILED,
        WRONG
    }

    private final List<Run> runs = new ArrayList<>();
    private State state = State.OK;
    private String note = "";

    State state() {
        return state;
    }

    /** The chosen settings, or what went wrong. */
    String note() {
        return note;
    }

    void set(State state, @Nullable String note) {
        this.state = state;
        this.note = String.valueOf(note);
        runs.clear();
    }

    void add(Run run) {
        runs.add(run);
    }

    double medianSeconds() {
        double[] sorted = runs.stream().mapToDouble(Run::seconds).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    DoubleSummaryStatistics seconds() {
        return runs.stream().mapToDouble(Run::seconds).summaryStatistics();
    }

    /** The highest of all runs, since a limit must hold every time. */
    double peakMebibytes() {
        return runs.stream().mapToDouble(Run::peakMebibytes).max().orElse(Double.NaN);
    }

    /** Of the processor time of all runs. */
    double percentIn(List<Share> shares) {
        return 100.0
                * runs.stream()
                        .mapToLong(run -> run.profile().samplesIn(shares))
                        .sum()
                / runs.stream().mapToLong(run -> run.profile().samples()).sum();
    }

    double shuffleBytes() {
        return stat("shuffle_bytes").findFirst().orElse(Double.NaN);
    }

    double busiestReducerOverMean() {
        DoubleSummaryStatistics bytes = stat("reducer_input_bytes").summaryStatistics();
        return bytes.getCount() == 0 ? Double.NaN : bytes.getMax() / bytes.getAverage();
    }

    private DoubleStream stat(String field) {
        JsonElement value = runs.isEmpty() ? null : runs.get(0).stats().get(field);
        if (value == null) {
            return DoubleStream.empty();
        }
        return value.isJsonArray()
                ? value.getAsJsonArray().asList().stream().mapToDouble(JsonElement::getAsDouble)
                : DoubleStream.of(value.getAsDouble());
    }
}

package dev.tenon.bench;

import dev.tenon.bench.Contest.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Tenon against the faster peer on each workload, with the geometric mean and the worst case. Above 1, tenon is ahead. */
final class Standings {
    private record Line(String workload, String peer, double time, double memory) {}

    private final List<Line> lines = new ArrayList<>();

    /** Passes over a contest that has no peer. One that tenon or every peer failed leaves no mean. */
    void add(String workload, Map<Entry, Result> results) {
        List<Map.Entry<Entry, Result>> ran = results.entrySet().stream()
                .filter(each -> each.getValue().state() != Result.State.LEFT_OUT)
                .toList();
        Optional<Result> ours = ran.stream()
                .filter(each -> each.getKey().tool() instanceof Tenon)
                .map(Map.Entry::getValue)
                .findFirst();
        // NaN, the time of a peer that failed, sorts last.
        Optional<Map.Entry<Entry, Result>> faster = ran.stream()
                .filter(each -> each.getKey().tool().isPeer())
                .min(Comparator.comparingDouble(each -> each.getValue().medianSeconds()));
        if (ours.isPresent() && faster.isPresent()) {
            Result theirs = faster.get().getValue();
            lines.add(new Line(
                    workload,
                    faster.get().getKey().tool().name(),
                    theirs.medianSeconds() / ours.get().medianSeconds(),
                    theirs.peakMebibytes() / ours.get().peakMebibytes()));
        }
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    String markdown() {
        StringBuilder text = new StringBuilder(
                Report.header(List.of("Workload", "Faster peer", "Its time / tenon's", "Its peak memory / tenon's")));
        for (Line line : lines) {
            text.append(Report.row(List.of(
                    line.workload(), line.peer(), Report.number(line.time(), 2), Report.number(line.memory(), 2))));
        }
        return text.append(Report.row(List.of("**geometric mean**", "", mean(Line::time), mean(Line::memory))))
                .append(Report.row(List.of("**worst**", "", worst(Line::time), worst(Line::memory))))
                .toString();
    }

    private String mean(ToDoubleFunction<Line> ratio) {
        return Report.number(
                Math.exp(lines.stream()
                        .mapToDouble(ratio)
                        .map(Math::log)
                        .average()
                        .orElseThrow()),
                2);
    }

    private String worst(ToDoubleFunction<Line> ratio) {
        double least = lines.stream().mapToDouble(ratio).min().orElseThrow();
        Line line = lines.stream()
                .filter(each -> Double.compare(ratio.applyAsDouble(each), least) == 0)
                .findFirst()
                .orElseThrow();
        return Report.number(least, 2) + " (" + line.workload() + ")";
    }
}

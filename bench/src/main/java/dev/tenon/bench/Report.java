package dev.tenon.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.tenon.bench.Contest.Entry;
import dev.tenon.bench.Result.State;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One suite's results as Markdown: the measurements, the figures worked out from them, and the standings. */
final class Report {
    private static final String ABSENT = "n/a";

    private final StringBuilder measurements = new StringBuilder();
    private final Standings standings = new Standings();
    private final Set<String> figureLabels = new LinkedHashSet<>();
    private final Map<String, Map<String, Double>> figuresByContest = new LinkedHashMap<>();

    void add(Contest contest, Map<Entry, Result> results) {
        results.forEach((entry, result) -> {
            if (result.state() != State.LEFT_OUT) {
                measurements.append(measurementRow(entry, result));
            }
        });
        standings.add(contest.name(), results);
        boolean isPartial = results.values().stream().anyMatch(result -> result.state() == State.LEFT_OUT);
        for (Contest.Figure figure : contest.figures()) {
            double value = figure.value().applyAsDouble(results);
            if (isPartial && Double.isNaN(value)) {
                continue;
            }
            figureLabels.add(figure.label());
            figuresByContest
                    .computeIfAbsent(contest.name(), name -> new LinkedHashMap<>())
                    .put(figure.label(), value);
        }
    }

    String markdown(String title) {
        StringBuilder text = new StringBuilder("## " + title + "\n\n")
                .append(header(List.of("Workload", "Tool", "Median seconds", "Range", "Runs", "Peak MiB", "Notes")))
                .append(measurements);
        if (!figureLabels.isEmpty()) {
            text.append('\n').append(header(Command.words(List.of("Workload"), figureLabels.toArray())));
            figuresByContest.forEach((contest, figures) -> {
                List<String> cells = new ArrayList<>(List.of(contest));
                figureLabels.forEach(
                        label -> cells.add(figures.containsKey(label) ? number(figures.get(label), 2) : ""));
                text.append(row(cells));
            });
        }
        if (!standings.isEmpty()) {
            text.append('\n').append(standings.markdown());
        }
        return text.toString();
    }

    static String machine() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        String processor = Launcher.firstLine(List.of("sh", "-c", "LC_ALL=C lscpu | sed -n 's/^Model name: *//p'"))
                .orElse("unknown processor");
        return "%s (%s), %d cores, %s GiB, %s %s, Java %s"
                .formatted(
                        processor,
                        system.getArch(),
                        system.getAvailableProcessors(),
                        number(system.getTotalMemorySize() / (double) (1 << 30), 0),
                        system.getName(),
                        system.getVersion(),
                        System.getProperty("java.version"));
    }

    private static String measurementRow(Entry entry, Result result) {
        String note = String.join(
                " ", result.note().lines().limit(2).map(String::strip).toList());
        if (result.state() != State.OK) {
            String state = "**" + result.state().name().toLowerCase(Locale.ROOT) + "**";
            return row(List.of(entry.workload().name(), entry.label(), state, "", "", "", note));
        }
        int places = result.medianSeconds() < 1 ? 3 : 2;
        return row(List.of(
                entry.workload().name(),
                entry.label(),
                number(result.medianSeconds(), places),
                number(result.seconds().getMin(), places) + " to "
                        + number(result.seconds().getMax(), places),
                String.valueOf(result.seconds().getCount()),
                number(result.peakMebibytes(), 0),
                note));
    }

    static String number(double value, int places) {
        return Double.isNaN(value) ? ABSENT : String.format(Locale.ROOT, "%,." + places + "f", value);
    }

    static String header(List<String> names) {
        return row(names) + "|---".repeat(names.size()) + "|\n";
    }

    static String row(List<String> cells) {
        return "| "
                + String.join(
                        " | ",
                        cells.stream().map(cell -> cell.replace("|", "\\|")).toList()) + " |\n";
    }
}

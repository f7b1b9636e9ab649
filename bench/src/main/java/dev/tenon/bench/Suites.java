package dev.tenon.bench;

import static dev.tenon.bench.Workload.BIG;
import static dev.tenon.bench.Workload.BIG_X10;
import static dev.tenon.bench.Workload.FIVE_ROWS;
import static dev.tenon.bench.Workload.GZIP;
import static dev.tenon.bench.Workload.GZIP_TO_PARQUET;
import static dev.tenon.bench.Workload.LOOKUP;
import static dev.tenon.bench.Workload.PARQUET;
import static dev.tenon.bench.Workload.RANGE;
import static dev.tenon.bench.Workload.SKEW;
import static dev.tenon.bench.Workload.SPARSE;
import static dev.tenon.bench.Workload.STAR;
import static dev.tenon.bench.Workload.SWAPPED;
import static dev.tenon.bench.Workload.TEXT;
import static dev.tenon.bench.Workload.TPCH;

import dev.tenon.bench.Contest.Entry;
import dev.tenon.bench.Contest.Figure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is compared with what. */
final class Suites {
    private static final int STARTUP_RUNS = 31;

    private static final Tool DUCKDB = new DuckDb("");

    private Suites() {}

    /** The suites, then each workload as a suite of its own. */
    static Map<String, List<Contest>> byName(Tenon tenon, Polars polars) {
        Function<Workload, Contest> engines = workload -> workload.isPlainTextJoin()
                ? against(workload, tenon, DUCKDB, polars)
                : against(workload, tenon, DUCKDB);
        Tenon small = tenon.with("--memory 128m");
        Tool smallDuckDb = new DuckDb("memory_limit='256MB'");

        Map<String, List<Contest>> suites = new LinkedHashMap<>();
        suites.put(
                "speed", Stream.of(LOOKUP, BIG, TEXT, SKEW, TPCH).map(engines).toList());
        suites.put(
                "gnu",
                Stream.of(LOOKUP, BIG, SKEW, TPCH)
                        .map(workload -> against(workload, tenon, new GnuJoin()))
                        .toList());
        suites.put("memory", List.of(against(BIG, small, smallDuckDb), against(SWAPPED, small, smallDuckDb)));
        suites.put("tenfold", List.of(against(BIG_X10, BIG, tenon.with("--memory 256m"))));
        suites.put(
                "threads",
                Stream.of(LOOKUP, BIG, TEXT, SKEW, TPCH)
                        .map(workload -> timeRatio(
                                "time, 1 thread / 2 threads",
                                new Entry(workload, tenon.with("--threads 1")),
                                new Entry(workload, tenon.with("--threads 2"))))
                        .toList());

        suites.put("startup", List.of(startup(tenon)));
        suites.put("hadoop", hadoop(tenon.with("--engine hadoop")));
        suites.put(
                "formats",
                Stream.of(PARQUET, GZIP_TO_PARQUET, GZIP).map(engines).toList());
        suites.put("sql", List.of(engines.apply(STAR), against(RANGE, LOOKUP, tenon)));
        Workload.ALL.forEach(workload -> suites.put(workload.name(), List.of(engines.apply(workload))));
        return suites;
    }

    private static List<Contest> hadoop(Tenon tenon) {
        Tenon reduceSide = tenon.with("--strategy reduce-side");
        Tenon counted = reduceSide.with("--stats " + Tenon.STATS_FILE);
        Entry skewed = new Entry(SKEW, counted.with("--reducers 8"));
        Entry filtered = new Entry(SPARSE, counted);
        Entry unfiltered = new Entry(SPARSE, counted.with("-D tenon.key-filter=false"));
        Figure balance = Figure.of("input, busiest reducer / mean", Result::busiestReducerOverMean, skewed);
        Figure saving = Figure.ratio(
                "shuffle bytes, without / with the key filter", Result::shuffleBytes, unfiltered, filtered);
        return List.of(
                against(BIG, reduceSide, new Textbook()),
                against(LOOKUP, tenon, new Textbook()),
                new Contest(SKEW.name(), List.of(skewed), List.of(balance)),
                new Contest(SPARSE.name(), List.of(filtered, unfiltered), List.of(saving)));
    }

    private static Contest startup(Tenon tenon) {
        return timeRatio(
                        "time, tenon / java -version", new Entry(FIVE_ROWS, tenon), new Entry(FIVE_ROWS, new BareJvm()))
                .withRuns(STARTUP_RUNS);
    }

    private static Contest against(Workload workload, Tenon tenon, Tool... peers) {
        Entry ours = new Entry(workload, tenon);
        List<Entry> entries = new ArrayList<>(List.of(ours));
        List<Figure> figures = new ArrayList<>();
        for (Tool peer : peers) {
            Entry theirs = new Entry(workload, peer);
            entries.add(theirs);
            figures.add(Figure.ratio("time, " + peer.name() + " / tenon", Result::medianSeconds, theirs, ours));
            figures.add(Figure.ratio("memory, " + peer.name() + " / tenon", Result::peakMebibytes, theirs, ours));
        }
        return new Contest(workload.name(), entries, figures);
    }

    private static Contest against(Workload workload, Workload baseline, Tenon tenon) {
        String label = "time, " + workload.name() + " / " + baseline.name();
        return timeRatio(label, new Entry(workload, tenon), new Entry(baseline, tenon));
    }

    private static Contest timeRatio(String label, Entry above, Entry below) {
        Figure ratio = Figure.ratio(label, Result::medianSeconds, above, below);
        return new Contest(above.workload().name(), List.of(above, below), List.of(ratio));
    }
}

package dev.tenon.bench;

import static dev.tenon.bench.Workloads.BIG;
import static dev.tenon.bench.Workloads.BIG_X10;
import static dev.tenon.bench.Workloads.FIVE_ROWS;
import static dev.tenon.bench.Workloads.LOOKUP;
import static dev.tenon.bench.Workloads.RANGE;
import static dev.tenon.bench.Workloads.SKEW;
import static dev.tenon.bench.Workloads.SPARSE;
import static dev.tenon.bench.Workloads.SPEED;
import static dev.tenon.bench.Workloads.STAR;
import static dev.tenon.bench.Workloads.SWAPPED;
import static dev.tenon.bench.Workloads.TPCH;

import dev.tenon.bench.Contest.Entry;
import dev.tenon.bench.Contest.Figure;
import java.nio.file.Path;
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
        Function<Workload, Contest> engines = workload ->
                workload.polars() != null ? against(workload, tenon, DUCKDB, polars) : against(workload, tenon, DUCKDB);
        Tenon small = tenon.with("--memory 128m");
        Tool smallDuckDb = new DuckDb("memory_limit='256MB'");

        Map<String, List<Contest>> suites = new LinkedHashMap<>();
        suites.put("speed", SPEED.stream().map(engines).toList());
        suites.put("text", Workloads.TEXT.stream().map(engines).toList());
        suites.put("typed", Workloads.TYPED.stream().map(engines).toList());
        suites.put("sort", List.of(engines.apply(Workloads.SORTED)));
        suites.put(
                "matching",
                List.of(
                        against(Workloads.AS_OF, tenon, DUCKDB),
                        timeRatio(
                                "time, 128m / default",
                                new Entry(Workloads.AS_OF, small),
                                new Entry(Workloads.AS_OF, tenon)),
                        against(Workloads.RECONCILE_X10, Workloads.RECONCILE, tenon)));
        suites.put(
                "fuzzy",
                List.of(
                        against(Workloads.SIMILAR, tenon, DUCKDB).withRuns(1),
                        against(Workloads.SIMILAR_X10, Workloads.SIMILAR, tenon.with("--memory 256m"))));
        suites.put("unlike", Workloads.UNLIKE.stream().map(engines).toList());
        suites.put("shares", shares(tenon.profiled(), small.profiled()));
        suites.put(
                "gnu",
                Stream.of(LOOKUP, BIG, SKEW, TPCH)
                        .map(workload -> against(workload, tenon, new GnuJoin()))
                        .toList());
        suites.put("memory", List.of(against(BIG, small, smallDuckDb), against(SWAPPED, small, smallDuckDb)));
        suites.put("tenfold", List.of(against(BIG_X10, BIG, tenon.with("--memory 256m"))));
        suites.put(
                "threads",
                SPEED.stream()
                        .map(workload -> timeRatio(
                                "time, 1 thread / 2 threads",
                                new Entry(workload, tenon.with("--threads 1")),
                                new Entry(workload, tenon.with("--threads 2"))))
                        .toList());

        suites.put("startup", List.of(startup(tenon)));
        suites.put("hadoop", hadoop(tenon.with("--engine hadoop")));
        suites.put("spark", Stream.of(BIG, LOOKUP).map(Suites::onSpark).toList());
        suites.put("formats", Workloads.FORMATS.stream().map(engines).toList());
        suites.put("sql", List.of(engines.apply(STAR), against(RANGE, LOOKUP, tenon)));
        Workloads.ALL.forEach(workload -> suites.put(workload.name(), List.of(engines.apply(workload))));
        return suites;
    }

    private static List<Contest> shares(Tenon tenon, Tenon spilling) {
        List<Contest> contests = new ArrayList<>();
        Stream.of(SPEED, Workloads.TEXT, List.of(Workloads.named("parquet-uuid"), Workloads.named("parquet-lookup")))
                .flatMap(List::stream)
                .forEach(workload -> contests.add(shares(workload.name(), new Entry(workload, tenon))));
        contests.add(shares("big, spilling", new Entry(BIG, spilling)));
        return contests;
    }

    private static Contest shares(String name, Entry entry) {
        List<Figure> figures = new ArrayList<>();
        for (Share share : Share.values()) {
            figures.add(Figure.of(share.label + ", %", result -> result.percentIn(List.of(share)), entry));
        }
        figures.add(1, Figure.of("serial, %", result -> result.percentIn(Share.SERIAL), entry));
        return new Contest(name, List.of(entry), figures);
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

    private static Contest onSpark(Workload workload) {
        Path checkout = Path.of(System.getProperty("bench.folder", "bench"))
                .toAbsolutePath()
                .resolve("..")
                .normalize();
        return timeRatio(
                "time, Spark SQL / tenon",
                new Entry(workload, new OnSpark(checkout, /* isTenon= */ false)),
                new Entry(workload, new OnSpark(checkout, /* isTenon= */ true)));
    }

    private static Contest startup(Tenon tenon) {
        return timeRatio(
                        "time, tenon / java -version", new Entry(FIVE_ROWS, tenon), new Entry(FIVE_ROWS, new BareJvm()))
                .withRuns(STARTUP_RUNS);
    }

    private static Contest against(Workload workload, Tenon tenon, Tool... peers) {
        List<Entry> entries = Stream.concat(Stream.of(tenon), Stream.of(peers))
                .map(tool -> new Entry(workload, tool))
                .toList();
        return new Contest(workload.name(), entries, List.of());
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

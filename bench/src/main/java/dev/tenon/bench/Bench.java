package dev.tenon.bench;

import dev.tenon.bench.Contest.Entry;
import dev.tenon.bench.Launcher.CommandFailed;
import dev.tenon.bench.Result.State;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command line of {@code bench/run}. */
@CommandLine.Command(
        name = "bench/run",
        sortOptions = false,
        description = "Times tenon beside other tools, checks every output, and prints Markdown tables.",
        footer = "Exit status: 0 done, 1 an output was wrong or tenon did not run, 2 wrong call.")
public final class Bench implements Callable<Integer> {
    private static final int INTERRUPTED_STATUS = 130;

    private final Path benchFolder =
            Path.of(System.getProperty("bench.folder", "bench")).toAbsolutePath();
    private final List<String> faults = new ArrayList<>();

    @Parameters(
            paramLabel = "SUITE|WORKLOAD",
            description =
                    "Suites: speed (the default), text, typed, sort, unlike, shares, matching, fuzzy, gnu, memory, tenfold, threads,"
                            + " startup, hadoop, spark, formats, sql. A workload, such as lookup, runs against DuckDB and Polars.")
    List<String> names = List.of("speed");

    @Option(names = "--runs", paramLabel = "N", description = "Timed runs of each tool (default: 3; 31 for startup).")
    @Nullable
    Integer runs;

    @Option(names = "--data", paramLabel = "DIR", description = "Where inputs are kept (default: ${DEFAULT-VALUE}).")
    Path dataRoot = Path.of(System.getenv().getOrDefault("TMPDIR", "/tmp"), "tenon-bench");

    @Option(names = "--scale", paramLabel = "F", description = "Multiplies the number of rows (default: 1).")
    double scale = 1;

    @Option(
            names = "--only",
            paramLabel = "TOOL",
            split = ",",
            description = "Run only these of tenon, duckdb, polars, gnu, textbook and java.")
    List<String> only = List.of();

    @Option(names = "--tenon", paramLabel = "FILE", description = "Another build's launcher, in place of bin/tenon.")
    Path tenon = benchFolder.resolveSibling("bin/tenon");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, CommandFailed {
        Map<String, List<Contest>> suites =
                Suites.byName(new Tenon(tenon.toAbsolutePath()), new Polars(benchFolder.resolve("polars")));
        checkArguments(suites);
        DataFolder data = new DataFolder(dataRoot, scale);
        Thread worker = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(worker, data)));
        try {
            return run(suites, data);
        } catch (InterruptedException stopped) {
            return INTERRUPTED_STATUS;
        }
    }

    private int run(Map<String, List<Contest>> suites, DataFolder data)
            throws IOException, InterruptedException, CommandFailed {
        Launcher launcher = new Launcher(data);
        Referee referee = new Referee(data, launcher, tool -> only.isEmpty() || only.contains(tool.name()));
        Standings overall = new Standings();
        for (String name : names) {
            Report report = new Report();
            for (Contest contest : Objects.requireNonNull(suites.get(name))) {
                Map<Entry, Result> results =
                        referee.hold(contest, Objects.requireNonNullElse(runs, contest.defaultRuns()));
                results.forEach(this::noteFault);
                report.add(contest, results);
                overall.add(name + "/" + contest.name(), results);
            }
            System.out.println(report.markdown(scale == 1 ? name : name + ", at scale " + scale));
        }
        if (names.size() > 1 && !overall.isEmpty()) {
            System.out.println("## Over all of them\n\n" + overall.markdown());
        }
        System.out.println("- Machine: " + Report.machine());
        System.out.println("- Versions: " + String.join("; ", referee.versions()));
        if (!launcher.measuresMemory()) {
            System.out.println("- Peak memory needs GNU time: `apt-get install time` or `brew install gnu-time`");
        }
        faults.forEach(System.err::println);
        return faults.isEmpty() ? 0 : 1;
    }

    private void noteFault(Entry entry, Result result) {
        boolean didNotRun = result.state() == State.FAILED || result.state() == State.MISSING;
        if (result.state() == State.WRONG || (didNotRun && entry.tool() instanceof Tenon)) {
            faults.add("%s: %s on %s: %s"
                    .formatted(result.state(), entry.label(), entry.workload().name(), result.note()));
        }
    }

    private void checkArguments(Map<String, List<Contest>> suites) {
        requireAmong(names, suites.keySet());
        requireAmong(
                only,
                suites.values().stream()
                        .flatMap(List::stream)
                        .flatMap(contest -> contest.entries().stream())
                        .map(entry -> entry.tool().name())
                        .distinct()
                        .toList());
        if ((runs != null && runs < 1) || !(scale > 0)) {
            throw wrongCall("--runs and --scale must be above zero");
        }
    }

    private static void requireAmong(List<String> given, Collection<String> known) {
        for (String name : given) {
            if (!known.contains(name)) {
                throw wrongCall("'" + name + "' is none of " + String.join(", ", known));
            }
        }
    }

    private static ParameterException wrongCall(String message) {
        return new ParameterException(new CommandLine(new Bench()), message);
    }

    /** Runs on Ctrl-C too, when a child may still be writing gigabytes and the worker must start no other. */
    private static void cleanUp(Thread worker, DataFolder data) {
        worker.interrupt();
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
        try {
            data.close();
        } catch (IOException e) {
            System.err.println("scratch files are left: " + e);
        }
    }
}

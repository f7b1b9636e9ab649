package dev.tenon.bench;

import dev.tenon.bench.Contest.Entry;
import dev.tenon.bench.Launcher.CommandFailed;
import dev.tenon.bench.Result.State;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Holds a contest: finds each tool's best settings, lets the tools take turns, and checks each one's first output. */
final class Referee {
    private static final int LEAST_RIGHT_PERCENT = 80;

    private record Starter(Entry entry, Command command, Result result) {}

    private final DataFolder data;
    private final Launcher launcher;
    private final Predicate<Tool> isWanted;
    private final Map<String, String> versions = new TreeMap<>();

    Referee(DataFolder data, Launcher launcher, Predicate<Tool> isWanted) {
        this.data = data;
        this.launcher = launcher;
        this.isWanted = isWanted;
    }

    /** The version of every tool that has run. */
    List<String> versions() {
        return List.copyOf(versions.values());
    }

    Map<Entry, Result> hold(Contest contest, int runs) throws IOException, InterruptedException {
        Map<Entry, Result> results = new LinkedHashMap<>();
        List<Starter> starters = new ArrayList<>();
        for (Entry entry : contest.entries()) {
            Result result = new Result();
            results.put(entry, result);
            prepare(entry, result).ifPresent(command -> starters.add(new Starter(entry, command, result)));
        }
        for (int round = 0; round < runs; round++) {
            for (Starter starter : starters) {
                if (starter.result().state() == State.OK) {
                    time(starter, round == 0);
                }
            }
        }
        return results;
    }

    /** Gives the command to time, or else records in {@code result} why there is none. */
    private Optional<Command> prepare(Entry entry, Result result) throws IOException, InterruptedException {
        Tool tool = entry.tool();
        long megabytesLacking = data.megabytesLacking(entry.workload());
        if (!isWanted.test(tool)) {
            result.set(State.LEFT_OUT, "");
        } else if (megabytesLacking > 0) {
            result.set(State.SKIPPED, "the disk is too small by " + megabytesLacking + " MB; see --data");
        } else if (!isInstalled(tool)) {
            result.set(State.MISSING, "install it with `" + tool.installAdvice() + "`");
        } else {
            data.makeInputs(entry.workload());
            try {
                Command command = fastestCommand(entry);
                result.set(State.OK, command.settings());
                return Optional.of(command);
            } catch (CommandFailed e) {
                result.set(State.FAILED, e.getMessage());
            }
        }
        return Optional.empty();
    }

    private boolean isInstalled(Tool tool) {
        if (!versions.containsKey(tool.name())) {
            Launcher.firstLine(tool.versionCommand()).ifPresent(version -> versions.put(tool.name(), version));
        }
        return versions.containsKey(tool.name());
    }

    private Command fastestCommand(Entry entry) throws IOException, InterruptedException, CommandFailed {
        List<Command> commands = entry.tool().commands(entry.workload(), data);
        if (commands.size() == 1) {
            return commands.get(0);
        }
        TreeMap<Double, Command> bySeconds = new TreeMap<>();
        CommandFailed failure = null;
        for (Command command : commands) {
            try {
                bySeconds.put(run(entry, command, "trial").seconds(), command);
            } catch (CommandFailed e) {
                failure = e;
            }
        }
        if (bySeconds.isEmpty()) {
            throw Objects.requireNonNull(failure);
        }
        return bySeconds.firstEntry().getValue();
    }

    private void time(Starter starter, boolean isFirst) throws IOException, InterruptedException {
        if (isFirst && starter.entry().tool() instanceof Tenon) {
            System.err.println(String.join(" ", starter.command().words()));
        }
        try {
            starter.result().add(run(starter.entry(), starter.command(), "run"));
        } catch (CommandFailed e) {
            starter.result().set(State.FAILED, e.getMessage());
            return;
        }
        if (isFirst && starter.command().output() != Command.Output.NONE) {
            findFault(starter.command(), starter.entry().workload())
                    .ifPresent(fault -> starter.result().set(State.WRONG, fault));
        }
    }

    private Launcher.Run run(Entry entry, Command command, String purpose)
            throws IOException, InterruptedException, CommandFailed {
        data.readIntoPageCache(entry.workload());
        String what = "%s: %s %s %s"
                .formatted(entry.workload().name(), purpose, entry.label(), command.settings())
                .strip();
        try {
            Launcher.Run run = launcher.run(command.words());
            System.err.printf("%s: %.3f s, %.0f MiB%n", what, run.seconds(), run.peakMebibytes());
            return run;
        } catch (CommandFailed e) {
            System.err.println(what + ": " + e.getMessage());
            throw e;
        }
    }

    private static Optional<String> findTooFewPartners(Path output, Path left) {
        String query = "SELECT 100 * count(*) // (SELECT count(*) FROM %s) FROM %s WHERE meant = contact"
                .formatted(DuckDb.read(left, "header=true"), DuckDb.read(output, "header=true"));
        try (Connection connection = DuckDb.connect();
                Statement statement = connection.createStatement();
                ResultSet found = statement.executeQuery(query)) {
            long percent = found.next() ? found.getLong(1) : 0;
            System.err.println(percent + "% of the rows have the right partner");
            return percent < LEAST_RIGHT_PERCENT
                    ? Optional.of("only " + percent + "% of the rows have the right partner")
                    : Optional.empty();
        } catch (SQLException e) {
            return Optional.of("its output cannot be read: " + e.getMessage());
        }
    }

    private Optional<String> findFault(Command command, Workload workload) throws IOException {
        if (workload.isApproximate()) {
            return findTooFewPartners(data.workFolder().resolve(command.outputName()), data.path(workload.left()));
        }
        RowDigest.Strictness strictness =
                new RowDigest.Strictness(command.output() != Command.Output.NUMBERS_RESPELLED, workload.isSorted());
        RowDigest expected = data.expectedDigest(workload, strictness);
        RowDigest found;
        try {
            boolean hasHeader = command.output() != Command.Output.EXACT_WITHOUT_HEADER;
            found = RowDigest.ofOutput(data.workFolder().resolve(command.outputName()), hasHeader, strictness);
        } catch (IOException e) {
            return Optional.of("its output cannot be read: " + e.getMessage());
        }
        if (found.equals(expected)) {
            return Optional.empty();
        }
        return Optional.of(
                found.rows() == expected.rows()
                        ? "the right number of rows, but other values"
                                + (workload.isSorted() ? " or another order" : "")
                        : found.rows() + " rows in place of " + expected.rows());
    }
}

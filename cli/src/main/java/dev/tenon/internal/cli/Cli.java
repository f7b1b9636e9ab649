package dev.tenon.internal.cli;

import dev.tenon.CancelledException;
import dev.tenon.CheckFailedException;
import dev.tenon.Join;
import dev.tenon.JoinResult;
import dev.tenon.RunningJoin;
import dev.tenon.TenonException;
import dev.tenon.UsageException;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.Arrays;
import java.util.List;

/** One call of the command: it parses, runs, prints, and gives the exit status. */
public final class Cli {
    private static final int DONE = 0;
    private static final int BAD_DATA = 1;
    private static final int WRONG_CALL = 2;
    private static final int CHECK_FAILED = 3;
    private static final int INTERRUPTED = 130;

    private final Console console;
    private final Host host;

    public Cli(Console console, Host host) {
        this.console = console;
        this.host = host;
    }

    public int run(String... arguments) {
        try {
            dispatch(arguments);
            return DONE;
        } catch (CancelledException e) {
            return INTERRUPTED;
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            console.err().println(new Paint(console).red("tenon:") + " " + Words.printable(messageOf(e)));
            if (List.of(arguments).contains(Option.DEBUG.longName())) {
                e.printStackTrace(console.err());
            }
            return e instanceof UsageException
                    ? WRONG_CALL
                    : e instanceof CheckFailedException ? CHECK_FAILED : BAD_DATA;
        }
    }

    private static String messageOf(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "out of memory. Give a larger --memory, or fewer --threads";
        }
        return failure instanceof TenonException
                ? String.valueOf(failure.getMessage())
                : "internal error: " + failure + ". Add --debug to see where";
    }

    private void dispatch(String[] arguments) {
        String first = arguments.length == 0 ? "" : arguments[0];
        Command topic = List.of(arguments).contains("sql") ? Command.SQL : Command.JOIN;
        switch (first) {
            case "join" -> execute(Command.JOIN, arguments);
            case "sql" -> execute(Command.SQL, arguments);
            case "-V", "--version" -> console.out().println("tenon " + Version.current());
            case "-h", "--help", "help" -> console.out().print(Help.brief(topic));
            case "--help-all" -> console.out().print(Help.full(topic));
            default ->
                throw new UsageException((first.isEmpty() ? "give a command" : "unknown command " + Words.quoted(first))
                        + "." + Suggestions.didYouMean(first, List.of("join", "sql"))
                        + " The commands are join and sql; see tenon --help");
        }
    }

    private void execute(Command command, String[] arguments) {
        ParsedArguments parsed = new ParsedArguments(command, Arrays.copyOfRange(arguments, 1, arguments.length));
        if (parsed.has(Option.HELP) || parsed.has(Option.HELP_ALL)) {
            console.out().print(parsed.has(Option.HELP_ALL) ? Help.full(command) : Help.brief(command));
            return;
        }
        Join join = new JoinArguments(command, parsed).toJoin(console.rows(), host);
        for (String path : parsed.all(Option.STATS)) {
            join = join.summaryFile(path, StatsJson::of);
        }
        for (String path : parsed.all(Option.REPORT)) {
            join = join.profileKeys().summaryFile(path, result -> HtmlReport.of(result, List.of(arguments)));
        }
        if (parsed.has(Option.EXPLAIN)) {
            console.out().print(join.explain());
        } else {
            runAndSummarize(join, parsed);
        }
    }

    private void runAndSummarize(Join join, ParsedArguments parsed) {
        boolean quiet = parsed.has(Option.QUIET);
        String path = parsed.last(Option.OUTPUT);
        // Rows and a progress bar on one terminal would garble each other.
        boolean rowsGoToTerminal = (path == null || path.equals("-")) && console.outputIsTerminal();
        boolean showsProgress = !quiet && console.isTerminal() && !rowsGoToTerminal;
        Summary summary = new Summary(new Paint(console));
        try {
            JoinResult result = runToEnd(quiet ? join : join.onNotice(this::notice), showsProgress);
            if (!quiet && !result.pipeClosed()) {
                console.err().print(summary.ofFinished(result, path));
            }
        } catch (CheckFailedException e) {
            if (!quiet && e.result().isPresent()) {
                console.err().print(summary.ofUnpublished(e.result().get()));
            }
            throw e;
        }
    }

    private void notice(String text) {
        console.err().println((console.isTerminal() ? ProgressDisplay.CLEAR_LINE : "") + Words.printable(text));
    }

    private JoinResult runToEnd(Join join, boolean showsProgress) {
        RunningJoin running = join.start();
        Thread onSignal = new Thread(running::cancel, "tenon-cancel");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            if (showsProgress) {
                ProgressDisplay.showUntilEnd(running, console);
            }
            return running.await();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(onSignal);
            } catch (IllegalStateException alreadyShuttingDown) {
                // The hook is running, and the process ends when it has.
            }
        }
    }
}

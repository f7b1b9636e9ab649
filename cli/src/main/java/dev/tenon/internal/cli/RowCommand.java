package dev.tenon.internal.cli;

import dev.tenon.CheckFailedException;
import dev.tenon.Join;
import dev.tenon.JoinResult;
import dev.tenon.Output;
import dev.tenon.RunningJoin;
import dev.tenon.internal.words.Words;

/** A command that writes rows: it runs a {@link Join}, shows its progress, and prints the summary. */
abstract class RowCommand implements Command {
    /** The tables, and the options that are this command's own. {@link JoinArguments} adds the others. */
    abstract Join begin(ParsedArguments parsed, Host host);

    /** The options for writing, without those that choose rows and columns. */
    static Section writingOwnRows() {
        return Section.of(Option.Group.WRITING)
                .without(Option.SELECT, Option.WHERE, Option.SORT, Option.PREFIX, Option.FILL);
    }

    final Join toJoin(ParsedArguments parsed, Output standardOutput, Host host) {
        return new JoinArguments(parsed).addTo(host.defaults(begin(parsed, host)), standardOutput);
    }

    @Override
    public final void run(Invocation call) {
        ParsedArguments parsed = call.parsed();
        Join join = toJoin(parsed, call.console().rows(), call.host());
        for (String path : parsed.all(Option.STATS)) {
            join = join.summaryFile(path, StatsJson::of);
        }
        for (String path : parsed.all(Option.REPORT)) {
            join = join.profileKeys().summaryFile(path, result -> HtmlReport.of(result, call.typed()));
        }
        if (parsed.has(Option.EXPLAIN)) {
            call.console().out().print(join.explain());
        } else {
            runAndSummarize(join, parsed, call.console());
        }
    }

    private static void runAndSummarize(Join join, ParsedArguments parsed, Console console) {
        boolean quiet = parsed.has(Option.QUIET);
        String path = parsed.last(Option.OUTPUT);
        // Rows and a progress bar on one terminal would garble each other.
        boolean rowsGoToTerminal = (path == null || path.equals("-")) && console.outputIsTerminal();
        boolean showsProgress = !quiet && console.isTerminal() && !rowsGoToTerminal;
        Summary summary = new Summary(new Paint(console));
        try {
            JoinResult result =
                    runToEnd(quiet ? join : join.onNotice(text -> notice(text, console)), showsProgress, console);
            if (!quiet && !result.pipeClosed()) {
                console.err().print(summary.ofFinished(result, path));
            }
        } catch (CheckFailedException e) {
            if (!quiet && e.result().isPresent()) {
                JoinResult result = e.result().get();
                console.err()
                        .print(result.published() ? summary.ofFinished(result, path) : summary.ofUnpublished(result));
            }
            throw e;
        }
    }

    private static void notice(String text, Console console) {
        console.err().println((console.isTerminal() ? ProgressDisplay.CLEAR_LINE : "") + Words.printable(text));
    }

    private static JoinResult runToEnd(Join join, boolean showsProgress, Console console) {
        RunningJoin running = join.start();
        return Signals.cancelling(running::cancel, () -> {
            if (showsProgress) {
                ProgressDisplay.showUntilEnd(running, console);
            }
            return running.await();
        });
    }
}

package dev.tenon.internal.cli;

import dev.tenon.FoundKeys;
import dev.tenon.Join;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** {@code tenon keys}. */
final class KeysCommand implements Command {
    private static final int CLEAN_UP_SECONDS = 2;

    @Override
    public String word() {
        return "keys";
    }

    @Override
    public Guide guide() {
        return new Guide(
                "TABLE [TABLE] [options]",
                "Finds the likely keys of two tables, or describes the columns of one.",
                """
                tenon keys orders.csv customers.xlsx
                tenon keys export.csv --skip 2
                """,
                "Each line starts with the options to give to tenon join. The best is first.\n");
    }

    @Override
    public List<Section> sections() {
        return List.of(
                Section.of(Option.Group.READING),
                Section.of(
                        Option.Group.RUNNING.title,
                        Option.QUIET,
                        Option.MEMORY,
                        Option.THREADS,
                        Option.TEMP_DIR,
                        Option.PROPERTY,
                        Option.DEBUG,
                        Option.HELP,
                        Option.HELP_ALL));
    }

    @Override
    public List<Option> mostUsed() {
        return List.of(Option.FROM, Option.DELIMITER, Option.SKIP, Option.NO_HEADER, Option.ENCODING, Option.QUIET);
    }

    @Override
    public Wording wording(Option option) {
        return switch (option) {
            case QUIET -> new Wording("", "do not say what was read");
            case TEMP_DIR -> new Wording(option.label, "where to copy a pipe (default: $TMPDIR)");
            default -> Command.super.wording(option);
        };
    }

    @Override
    public void run(Invocation call) {
        ParsedArguments parsed = call.parsed();
        int given = parsed.positional().size();
        Join tables = Join.of(tables(parsed, call.host(), 1, 2));
        FoundKeys found = find(new JoinArguments(parsed)
                .addTo(call.host().defaults(tables), call.console().rows()));
        call.console().out().print(given == 1 ? KeysText.ofTable(found.tables().get(0)) : KeysText.ofKeys(found));
        if (given == 2 && !parsed.has(Option.QUIET)) {
            call.console().err().print(KeysText.notes(found));
        }
    }

    /** After Ctrl-C, the process waits a moment for the copy of a pipe to be deleted. */
    private static FoundKeys find(Join tables) {
        Thread finder = Thread.currentThread();
        CountDownLatch ended = new CountDownLatch(1);
        Runnable cancel = () -> {
            finder.interrupt();
            try {
                ended.await(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        };
        return Signals.cancelling(cancel, () -> {
            try {
                return tables.findKeys();
            } finally {
                ended.countDown();
            }
        });
    }
}

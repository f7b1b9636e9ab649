package dev.tenon.internal.cli;

import dev.tenon.CancelledException;
import dev.tenon.CheckFailedException;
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
        switch (arguments.length == 0 ? "help" : arguments[0]) {
            case "-V", "--version" -> console.out().println("tenon " + Version.current());
            case "-h", "--help", "help" ->
                console.out().print(arguments.length > 1 ? Help.brief(named(arguments[1])) : Help.overview());
            case "--help-all" -> {
                List<Command> topics = arguments.length > 1 ? List.of(named(arguments[1])) : Commands.ALL;
                console.out()
                        .print(String.join("\n", topics.stream().map(Help::full).toList()));
            }
            default -> execute(named(arguments[0]), arguments);
        }
    }

    private static Command named(String word) {
        for (Command command : Commands.ALL) {
            if (command.word().equals(word)) {
                return command;
            }
        }
        throw new UsageException("unknown command " + Words.quoted(word) + "."
                + Suggestions.didYouMean(word, Commands.words()) + " The commands are "
                + String.join(", ", Commands.words()) + "; see tenon --help");
    }

    private void execute(Command command, String[] arguments) {
        ParsedArguments parsed = new ParsedArguments(command, Arrays.copyOfRange(arguments, 1, arguments.length));
        if (parsed.has(Option.HELP) || parsed.has(Option.HELP_ALL)) {
            console.out().print(parsed.has(Option.HELP_ALL) ? Help.full(command) : Help.brief(command));
        } else {
            command.run(new Invocation(List.of(arguments), parsed, console, host));
        }
    }
}

package dev.tenon.internal.cli;

import dev.tenon.Table;
import dev.tenon.UsageException;
import java.util.ArrayList;
import java.util.List;

/** A subcommand. Its parser, help, man page section and completion are made from what it says here. */
interface Command {
    /**
     * What the help says of a command.
     *
     * @param purpose one line
     * @param examples a line for each; the first stands in the list of commands
     * @param notes what the full help says below the synopsis
     */
    record Guide(String synopsis, String purpose, String examples, String notes) {}

    /** What the help says of an option. */
    record Wording(String label, String description) {}

    String word();

    Guide guide();

    /** Every option that it takes, under the headings of its help. */
    List<Section> sections();

    /** The few that {@code --help} has room for. */
    List<Option> mostUsed();

    void run(Invocation call);

    /** A command may say in its own words what an option does there. */
    default Wording wording(Option option) {
        return new Wording(option.label, option.description);
    }

    /** How to do without an option of another command, or empty. */
    default String insteadOf(Option option) {
        return "";
    }

    default String usage() {
        return "tenon " + word() + " " + guide().synopsis();
    }

    /** Refuses fewer or more arguments than the command takes, apart from its options. */
    default void requireArguments(int given, int least, int most) {
        if (given < least || given > most) {
            throw new UsageException(
                    "too " + (given < least ? "few" : "many") + " arguments. The command is: " + usage());
        }
    }

    /** The tables of a command whose arguments are all tables. */
    default Table[] tables(ParsedArguments parsed, Host host, int least, int most) {
        requireArguments(parsed.positional().size(), least, most);
        return new TableArguments(parsed.positional(), List.of(), host::exists).with(parsed);
    }

    default List<Option> options() {
        List<Option> options = new ArrayList<>();
        for (Section section : sections()) {
            options.addAll(section.options());
        }
        return options;
    }
}

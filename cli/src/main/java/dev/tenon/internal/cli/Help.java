package dev.tenon.internal.cli;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The text of {@code --help} and {@code --help-all}. */
final class Help {
    static final String TABLES = "A TABLE is [NAME=]PATH: a file, folder, glob, pipe, - or Hadoop URI.\n";
    static final String RULES = "A RULE is text, exact, ignore-case, name, number, amount, date, time or ip.\n";
    static final String EXIT_STATUS = "Exit status: 0 done, 1 bad data or I/O, 2 wrong call, 3 a check failed.\n";

    private static final Set<Option> MOST_USED = EnumSet.of(
            Option.ON,
            Option.MATCH,
            Option.LEFT,
            Option.ANTI,
            Option.FILE,
            Option.DELIMITER,
            Option.HEADER,
            Option.ENCODING,
            Option.OUTPUT,
            Option.TO,
            Option.SELECT,
            Option.UNMATCHED,
            Option.VALIDATE,
            Option.EXPLAIN,
            Option.MEMORY,
            Option.ENGINE,
            Option.HELP_ALL);

    private static final int LINE_COLUMNS = 80;
    private static final int DESCRIPTION_COLUMN = 28;

    private Help() {}

    /** Describes the options that most joins need, and only names the others. */
    static String brief(Command command) {
        return of(command, MOST_USED);
    }

    static String full(Command command) {
        return of(command, command.options());
    }

    private static String of(Command command, Set<Option> described) {
        StringBuilder text = new StringBuilder(command.purpose + "\n\n" + command.examples.indent(2));
        text.append("\nUsage: " + command.usage() + "\n");
        if (command == Command.JOIN) {
            // This is also the help of tenon as a whole.
            text.append("       " + Command.SQL.usage() + "   (see tenon sql --help)\n");
        }
        text.append(TABLES).append(command.notes).append(RULES);
        for (Option.Group group : Option.Group.values()) {
            List<Option> options = command.options().stream()
                    .filter(option -> option.group == group)
                    .toList();
            if (!options.isEmpty()) {
                text.append("\n" + group.title + "\n");
                options.stream().filter(described::contains).map(Help::entry).forEach(text::append);
                text.append(mentions(options.stream()
                        .filter(option -> !described.contains(option))
                        .toList()));
            }
        }
        return text + "\n" + EXIT_STATUS;
    }

    private static String entry(Option option) {
        String usage = "  " + String.join(", ", option.names()) + " " + option.label;
        return usage + " ".repeat(Math.max(1, DESCRIPTION_COLUMN - usage.length())) + option.description + "\n";
    }

    private static String mentions(List<Option> options) {
        StringBuilder text = new StringBuilder("  more:");
        for (Option option : options) {
            String name = " " + option.longName();
            int column = text.length() - text.lastIndexOf("\n") - 1;
            text.append(column + name.length() > LINE_COLUMNS ? "\n       " : "")
                    .append(name);
        }
        return options.isEmpty() ? "" : text + "\n";
    }
}

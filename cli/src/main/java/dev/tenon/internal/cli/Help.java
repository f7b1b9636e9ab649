package dev.tenon.internal.cli;

import java.util.List;

/** The list of commands, and the text of {@code --help} and {@code --help-all}. */
final class Help {
    static final String TABLES = "A table is [NAME=]PATH[#PART]: a file, folder, glob, pipe, - or URI.\n";
    static final String RULES = "A RULE is text, exact, ignore-case, name, number, amount, date, time or ip.\n";
    static final String EXIT_STATUS = "Exit status: 0 done, 1 bad data or I/O, 2 wrong call, 3 a check failed.\n";

    private static final int DESCRIPTION_COLUMN = 28;
    private static final int PURPOSE_COLUMN = 8;

    private Help() {}

    static String overview() {
        StringBuilder text =
                new StringBuilder("tenon joins files of any size. It changes no value and loses no row.\n\n");
        for (Command command : Commands.ALL) {
            Command.Guide guide = command.guide();
            text.append(padded(command.word(), PURPOSE_COLUMN) + guide.purpose() + "\n")
                    .append(" ".repeat(PURPOSE_COLUMN))
                    .append(guide.examples(), 0, guide.examples().indexOf('\n'))
                    .append("\n\n");
        }
        return text + "tenon COMMAND --help describes a command, and tenon --version gives the version.\n";
    }

    /** Fits a screen of 24 lines. */
    static String brief(Command command) {
        return opening(command) + (command.mostUsed().contains(Option.MATCH) ? RULES : "") + "\n"
                + entries(command, command.mostUsed()) + "tenon " + command.word() + " --help-all describes all "
                + command.options().size() + " options.\n";
    }

    static String full(Command command) {
        StringBuilder text =
                new StringBuilder(opening(command) + TABLES + command.guide().notes());
        text.append(command.options().contains(Option.MATCH) ? RULES : "");
        for (Section section : command.sections()) {
            text.append("\n" + section.title() + "\n" + entries(command, section.options()));
        }
        return text + "\n" + EXIT_STATUS;
    }

    private static String opening(Command command) {
        Command.Guide guide = command.guide();
        return guide.purpose() + "\n\n" + guide.examples().indent(2) + "\nUsage: " + command.usage() + "\n";
    }

    private static String entries(Command command, List<Option> options) {
        StringBuilder text = new StringBuilder();
        for (Option option : options) {
            Command.Wording wording = command.wording(option);
            String usage = "  " + String.join(", ", option.names()) + " " + wording.label();
            text.append(padded(usage, DESCRIPTION_COLUMN) + wording.description() + "\n");
        }
        return text.toString();
    }

    private static String padded(String text, int columns) {
        return text + " ".repeat(Math.max(1, columns - text.length()));
    }
}

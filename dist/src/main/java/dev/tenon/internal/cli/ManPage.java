package dev.tenon.internal.cli;

import java.util.stream.Stream;

/** The man page, in roff. */
final class ManPage {
    private ManPage() {}

    static String of(String version) {
        StringBuilder page = new StringBuilder(".TH TENON 1 \"\" \"tenon " + version + "\"\n");
        page.append(".SH NAME\ntenon \\- join files of any size, on one machine or on Hadoop\n.SH SYNOPSIS\n");
        for (Command command : Command.values()) {
            page.append(".B tenon " + command.word() + "\n" + escaped(command.synopsis) + "\n.br\n");
        }
        page.append(".SH DESCRIPTION\n");
        for (Command command : Command.values()) {
            page.append(".TP\n.B " + command.word() + "\n" + escaped(command.purpose + "\n" + command.notes));
        }
        page.append(".PP\n" + escaped(Help.TABLES + Help.RULES) + ".SH OPTIONS\n");
        for (Option.Group group : Option.Group.values()) {
            page.append(".SS " + escaped(group.title) + "\n");
            Stream.of(Option.values())
                    .filter(option -> option.group == group)
                    .forEach(option -> page.append(entry(option)));
        }
        page.append(".SH EXAMPLES\n.nf\n");
        for (Command command : Command.values()) {
            page.append(escaped(command.examples));
        }
        return page.append(".fi\n.SH EXIT STATUS\n" + escaped(Help.EXIT_STATUS))
                .append(".SH SEE ALSO\nThe full manual is in the docs folder of the installation.\n")
                .toString();
    }

    private static String entry(Option option) {
        String only = !Command.SQL.takes(option) ? " (join only)" : !Command.JOIN.takes(option) ? " (sql only)" : "";
        return ".TP\n\\fB" + escaped(String.join(", ", option.names())) + "\\fR \\fI" + escaped(option.label) + "\\fR\n"
                + escaped(option.description + only) + "\n";
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    }
}

package dev.tenon.internal.cli;

import java.util.List;
import java.util.Locale;

/** The man page, in roff. */
final class ManPage {
    /** Described once, for all the commands that take the whole group. */
    private static final List<Option.Group> SHARED = List.of(Option.Group.READING, Option.Group.RUNNING);

    private ManPage() {}

    static String of(String version) {
        StringBuilder page = new StringBuilder(".TH TENON 1 \"\" \"tenon " + version + "\"\n");
        page.append(
                ".SH NAME\ntenon \\- join and compare files of any size, on one machine or a cluster\n.SH SYNOPSIS\n");
        for (Command command : Commands.ALL) {
            page.append(".B tenon " + command.word() + "\n"
                    + escaped(command.guide().synopsis()) + "\n.br\n");
        }
        page.append(".SH DESCRIPTION\n" + escaped(Help.TABLES + Help.RULES));
        for (Command command : Commands.ALL) {
            page.append(section(command));
        }
        page.append(".SH SHARED OPTIONS\n");
        for (Option.Group group : SHARED) {
            page.append(".SS " + escaped(group.title) + "\n");
            for (Option option : Section.of(group).options()) {
                page.append(entry(option, new Command.Wording(option.label, option.description)));
            }
        }
        return page.append(".SH EXIT STATUS\n" + escaped(Help.EXIT_STATUS))
                .append(".SH SEE ALSO\nThe full manual is in the docs folder of the installation.\n")
                .toString();
    }

    private static String section(Command command) {
        Command.Guide guide = command.guide();
        StringBuilder text = new StringBuilder(".SH TENON " + command.word().toUpperCase(Locale.ROOT) + "\n");
        text.append(
                escaped(guide.purpose() + "\n" + guide.notes()) + ".PP\n.nf\n" + escaped(guide.examples()) + ".fi\n");
        for (Section section : command.sections()) {
            text.append(".SS " + escaped(section.title()) + "\n");
            if (SHARED.stream().map(Section::of).anyMatch(section::equals)) {
                text.append("See SHARED OPTIONS.\n");
            } else {
                section.options().forEach(option -> text.append(entry(option, command.wording(option))));
            }
        }
        return text.toString();
    }

    private static String entry(Option option, Command.Wording wording) {
        return ".TP\n\\fB" + escaped(String.join(", ", option.names())) + "\\fR \\fI" + escaped(wording.label())
                + "\\fR\n" + escaped(wording.description()) + "\n";
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    }
}

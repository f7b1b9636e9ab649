package dev.tenon.internal.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The text of {@code --help} and {@code --version}. */
final class Help {
    static final String TABLES = """
            A TABLE is [NAME=]PATH: a file, folder, glob, pipe, - or Hadoop URI.
            A column is name, TABLE.name, a position from 1, or TABLE.3.
            """;

    static final String EXIT_STATUS = "Exit status: 0 done, 1 bad data or I/O, 2 wrong call, 3 a check failed.\n";

    private static final int DESCRIPTION_COLUMN = 28;

    private Help() {}

    /** Not from the manifest, which is lost when {@code hadoop jar} unpacks the jar. */
    static String version() {
        Properties build = new Properties();
        try (InputStream in = Help.class.getResourceAsStream("/META-INF/maven/dev.tenon/tenon-cli/pom.properties")) {
            if (in != null) {
                build.load(in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return build.getProperty("version", "(not packaged)");
    }

    static String of(Command command) {
        StringBuilder text = new StringBuilder(command.purpose + "\n\n" + command.examples.indent(2) + "\n");
        for (Command each : Command.values()) {
            text.append(each == Command.JOIN ? "Usage: " : "       ")
                    .append("tenon " + each.word() + " " + each.synopsis + "\n");
        }
        text.append(TABLES);
        Option.Group group = null;
        for (Option option : Option.values()) {
            if (command.takes(option)) {
                if (option.group != group) {
                    group = option.group;
                    text.append('\n').append(group.title).append('\n');
                }
                String usage = "  " + String.join(", ", option.names()) + " " + option.label;
                text.append(usage)
                        .append(" ".repeat(Math.max(1, DESCRIPTION_COLUMN - usage.length())))
                        .append(option.description)
                        .append('\n');
            }
        }
        return text.append('\n').append(EXIT_STATUS).toString();
    }
}

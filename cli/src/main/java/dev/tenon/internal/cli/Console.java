package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Output;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/**
 * Where the command talks to its user.
 *
 * @param rows where the joined rows go if there is no {@code -o}
 * @param terminalColumns the width of the terminal that standard error is, or 0 if it is none
 * @param outputIsTerminal whether standard output is a terminal too
 */
public record Console(PrintStream out, PrintStream err, Output rows, int terminalColumns, boolean outputIsTerminal) {
    /** Java cannot tell which of its streams are terminals, so the launcher says. */
    public static Console ofProcess() {
        return new Console(
                new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Output.standardOutput(),
                Integer.getInteger("tenon.terminal.columns", 0),
                Boolean.getBoolean("tenon.terminal.output"));
    }

    boolean isTerminal() {
        return terminalColumns > 0;
    }

    boolean hasColour() {
        String noColour = System.getenv("NO_COLOR");
        return isTerminal() && (noColour == null || noColour.isEmpty());
    }
}

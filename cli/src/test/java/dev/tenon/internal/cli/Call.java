package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Output;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** What one call of the command, made in this process, gave. */
record Call(int status, String out, String err) {
    static Call of(List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), Output.of(out), 0, false);
        int status = new Cli(console, Host.LOCAL).run(arguments.toArray(String[]::new));
        return new Call(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}

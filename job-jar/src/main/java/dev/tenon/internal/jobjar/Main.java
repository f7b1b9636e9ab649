package dev.tenon.internal.jobjar;

import dev.tenon.Engine;
import dev.tenon.internal.cli.Cli;
import dev.tenon.internal.cli.Console;
import dev.tenon.internal.cli.Host;
import java.io.IOException;
import java.nio.file.Path;

/** The entry point of {@code hadoop jar tenon-hadoop.jar}. */
public final class Main {
    private static final int USUAL_TERMINAL_COLUMNS = 80;

    private Main() {}

    public static void main(String[] arguments) {
        GenericOptions options = new GenericOptions(arguments);
        Host host = new ClusterHost(
                Engine.HADOOP, () -> GenericOptions.settingsIn(options.configuration()), /* pathsAreLocal= */ false);
        System.exit(new Cli(console(), host).run(options.otherArguments()));
    }

    static Console console() {
        Console plain = Console.ofProcess();
        return new Console(
                plain.out(), plain.err(), plain.rows(), isTerminal(2) ? USUAL_TERMINAL_COLUMNS : 0, isTerminal(1));
    }

    /** A cluster's script does not say what tenon's launcher does, but Linux shows it. */
    private static boolean isTerminal(int descriptor) {
        try {
            return !System.getenv().getOrDefault("TERM", "dumb").equals("dumb")
                    && Path.of("/proc/self/fd/" + descriptor).toRealPath().startsWith("/dev/pts");
        } catch (IOException notAFile) {
            return false;
        }
    }
}

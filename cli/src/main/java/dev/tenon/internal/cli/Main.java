package dev.tenon.internal.cli;

/** The entry point of {@code bin/tenon}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty(
                "org.slf4j.simpleLogger.defaultLogLevel", Boolean.getBoolean("tenon.debug") ? "info" : "off");
        System.exit(new Cli(Console.ofProcess(), Host.LOCAL).run(arguments));
    }
}

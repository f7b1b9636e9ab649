package dev.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program under test. */
interface Tool {
    /** The name that {@code --only} takes. */
    String name();

    /** What sets this use of the program apart from others, such as a memory limit. */
    default String options() {
        return "";
    }

    /** A command that prints the version, and fails if the program is not installed. */
    List<String> versionCommand();

    /** Whether it does the same work as tenon, and so stands in the standings. */
    default boolean isPeer() {
        return true;
    }

    default String installAdvice() {
        return "mvn verify";
    }

    /** The commands that do the workload, one for each setting that may be the fastest. */
    List<Command> commands(Workload workload, DataFolder data) throws IOException;

    static String javaLauncher() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The command that starts {@code main} in a JVM of its own. */
    static List<String> java(Class<?> main, String... jvmOptions) {
        List<String> command = new ArrayList<>(List.of(javaLauncher()));
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }
}

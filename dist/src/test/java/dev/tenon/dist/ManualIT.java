package dev.tenon.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every {@code console} block of the README and the docs, and compares what it prints with what the page shows. */
class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```$");
    /** A command may go on after a backslash. */
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ ((?:.*\\\\\n)*.*)\n((?:(?!\\$ ).*\n)*)");

    static Stream<String> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Installation.HOME.resolve("docs"))) {
            List<String> pages = docs.map(page -> "docs/" + page.getFileName())
                    .filter(page -> page.endsWith(".md"))
                    .sorted()
                    .toList();
            return Stream.concat(Stream.of("README.md", "examples/README.md"), pages.stream());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsPrintWhatThePageShows(String page, @TempDir Path folder) throws IOException {
        Installation.succeed(folder, "cp -R \"$TENON_HOME/examples\" .; chmod -R u+w .");
        Path current = folder;
        for (String block : BLOCK.matcher(Files.readString(Installation.HOME.resolve(page)))
                .results()
                .map(match -> match.group(1))
                .toList()) {
            assertThat(block).startsWith("$ ");
            for (Matcher command = COMMAND.matcher(block); command.find(); ) {
                if (command.group(1).matches("cd [\\w./-]+")) {
                    current = current.resolve(command.group(1).substring(3)).normalize();
                } else {
                    assertThat(steady(Installation.run(current, "set +e\n" + command.group(1))
                                    .output()))
                            .as(command.group(1))
                            .isEqualTo(steady(command.group(2)));
                }
            }
        }
    }

    /** Without what depends on the machine. */
    private static String steady(String output) {
        return output.replaceAll("in \\d+\\.\\d s", "in 0.1 s")
                .replaceAll("with \\d+ threads? and [\\d.]+ \\w+", "with this machine");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksWithinTheManualLeadSomewhere(String page) throws IOException {
        Path file = Installation.HOME.resolve(page);
        // The archive has the manual and the examples; a link to anything else is checked in the sources.
        Path source = Path.of("..").toAbsolutePath().resolve(page);
        Pattern.compile("]\\((?!https?:|#)([^)#]+)")
                .matcher(Files.readString(file))
                .results()
                .forEach(
                        link -> assertThat(source.resolveSibling(link.group(1))).exists());
    }

    @Test
    void theManualNamesEveryOption(@TempDir Path folder) throws IOException {
        StringBuilder manual = new StringBuilder();
        for (String page : pages().toList()) {
            manual.append(Files.readString(Installation.HOME.resolve(page)));
        }
        List<String> options = Pattern.compile("(?<= )--[a-z-]+")
                .matcher(Installation.succeed(folder, "tenon join --help; tenon sql --help"))
                .results()
                .map(option -> option.group())
                .distinct()
                .toList();
        assertThat(options)
                .hasSizeGreaterThan(50)
                .allSatisfy(
                        option -> assertThat(manual.indexOf(option)).as(option).isNotNegative());
    }
}

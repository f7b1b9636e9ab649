package dev.tenon.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands that the README and the docs show. Those of a {@code console} block must print what the page shows,
 * and one within a line of text must succeed in {@code examples/shop}. No other place may hold one, but for a block marked
 * {@code sh cluster} or {@code sh install}.
 */
class ManualIT {
    private static final Set<String> KINDS_THAT_MAY_CALL = Set.of("console", "sh cluster", "sh install", "sh s3");
    /** More than the bare name of a subcommand. */
    private static final Pattern CALL =
            Pattern.compile("(?<![\\w.-])(tenon|tenon-hadoop\\.jar) +((join|sql|diff|update|keys) +\\S|-|help)");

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
        copyExamples(folder);
        Path current = folder;
        for (String block : Page.read(page).blocks.stream()
                .filter(block -> block.kind().equals("console"))
                .map(Page.Block::text)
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

    @ParameterizedTest
    @MethodSource("pages")
    void noCommandGoesUntried(String path, @TempDir Path folder) throws IOException {
        Page page = Page.read(path);
        assertThat(page.blocks)
                .filteredOn(block -> CALL.matcher(block.text()).find())
                .allMatch(block -> KINDS_THAT_MAY_CALL.contains(block.kind()), "is one of " + KINDS_THAT_MAY_CALL);
        copyExamples(folder);
        for (String code : page.inlineCode) {
            // The job jar cannot run without a cluster.
            if (CALL.matcher(code).find() && !code.startsWith("hadoop jar")) {
                Installation.succeed(folder.resolve("examples/shop"), code);
            }
        }
    }

    private static void copyExamples(Path folder) {
        Installation.succeed(folder, "cp -R \"$TENON_HOME/examples\" .; chmod -R u+w .");
    }

    /** Without what depends on the machine. */
    private static String steady(String output) {
        return output.replaceAll("in \\d+\\.\\d s", "in 0.1 s")
                .replaceAll("with \\d+ threads? and [\\d.]+ \\w+", "with this machine");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksWithinTheManualLeadSomewhere(String page) throws IOException {
        // The archive has the manual and the examples; a link to anything else is checked in the sources.
        Path source = Path.of("..").toAbsolutePath().resolve(page);
        assertThat(Page.read(page).links)
                .filteredOn(link -> !link.startsWith("http"))
                .allSatisfy(link -> {
                    String[] parts = link.split("#", -1);
                    Path target = parts[0].isEmpty() ? source : source.resolveSibling(parts[0]);
                    assertThat(target).exists();
                    if (parts.length > 1) {
                        assertThat(anchorsOf(target)).as(link).contains(parts[1]);
                    }
                });
    }

    /** As GitHub makes them from headings. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .toList();
    }

    @Test
    void theManualNamesEveryOption(@TempDir Path folder) throws IOException {
        StringBuilder manual = new StringBuilder();
        for (String page : pages().toList()) {
            manual.append(Files.readString(Installation.HOME.resolve(page)));
        }
        List<String> options = Pattern.compile("(?<= )--[a-z-]+")
                .matcher(Installation.succeed(folder, "tenon --help-all"))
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

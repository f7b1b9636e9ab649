package dev.tenon.internal.cli;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs every case of {@code src/test/resources/cases} on each engine. A case starts at a line {@code == name} and has
 * one step a line, which {@link CaseRun} explains. The steps above a file's first case come first in all of them.
 * {@code -Dcases=TEXT} runs only the cases whose names hold that text.
 */
@Execution(ExecutionMode.CONCURRENT)
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    @TempDir
    Path scratch;

    private record Case(String name, List<String> steps) {}

    @TestFactory
    Stream<DynamicTest> local() throws IOException {
        return tests(Engine.LOCAL);
    }

    @TestFactory
    Stream<DynamicTest> hadoop() throws IOException {
        return tests(Engine.HADOOP);
    }

    /** Left to itself, the engine would not shuffle tables this small. */
    @TestFactory
    Stream<DynamicTest> hadoopReduceSide() throws IOException {
        return tests(Engine.HADOOP, "--strategy", "reduce-side");
    }

    private Stream<DynamicTest> tests(Engine engine, String... options) throws IOException {
        return cases().map(each -> dynamicTest(
                each.name,
                () -> new CaseRun(Files.createTempDirectory(scratch, "case"), engine, List.of(options))
                        .run(each.name, each.steps)));
    }

    private static Stream<Case> cases() throws IOException {
        List<Case> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(CASES)) {
            for (Path file : files.sorted().toList()) {
                List<String> shared = new ArrayList<>();
                List<String> steps = shared;
                for (String line : Files.readAllLines(file)) {
                    if (line.startsWith("== ")) {
                        steps = new ArrayList<>(shared);
                        cases.add(new Case(file.getFileName() + ": " + line.substring(3), steps));
                    } else if (!line.isEmpty() && !line.startsWith("#")) {
                        steps.add(line);
                    }
                }
            }
        }
        return cases.stream().filter(each -> each.name.contains(System.getProperty("cases", "")));
    }
}

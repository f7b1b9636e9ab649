package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whichever read or write fails, the run leaves nothing behind and the older output stays. */
@Timeout(120)
class FailureTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void everyReadAndWriteMayFail(int workers) throws IOException {
        Path left = Files.writeString(folder.resolve("l.csv"), rows("k,a", 30, 12));
        Path right = Files.writeString(folder.resolve("r.csv"), rows("k,b", 60, 9) + "0,hot\n".repeat(60));
        Path out = Files.writeString(folder.resolve("out.csv"), "old\n");
        Join join = Join.of(Table.of(left), Table.of(right))
                .on("k")
                .kind(JoinKind.FULL)
                .tempDir(folder)
                .to(Output.of(out));

        for (int operation = 1; ; operation++) {
            FailingIo io = new FailingIo(operation);
            Join failing = Forcing.withSeams(join, seams -> {
                seams.sizing = new Sizing(workers, 4_000, 64, 512);
                seams.localStorage = io;
                seams.spillFiles = io::wrap;
            });
            try {
                JoinResult result = failing.run();
                assertThat(io.hasFailed())
                        .as("a failure of operation %d went unseen", operation)
                        .isFalse();
                assertThat(result.execution().spilledBytes()).isPositive();
                assertThat(operation).isGreaterThan(100);
                return;
            } catch (DataException e) {
                assertThat(e).hasMessageContaining("No space left on device");
                // The workspace throws as it closes if any memory is still reserved.
                assertThat(e.getSuppressed()).isEmpty();
                assertThat(out).hasContent("old\n");
            } finally {
                assertThat(io.openFiles).hasValue(0);
                assertThat(folder.toFile().list()).containsExactlyInAnyOrder("l.csv", "r.csv", "out.csv");
                assertThat(Thread.getAllStackTraces().keySet())
                        .noneMatch(thread -> thread.getName().startsWith("tenon-"));
            }
        }
    }

    private static String rows(String header, int count, int keys) {
        return IntStream.range(0, count)
                .mapToObj(row -> row % keys + ",v" + row + "\n")
                .collect(Collectors.joining("", header + "\n", ""));
    }
}

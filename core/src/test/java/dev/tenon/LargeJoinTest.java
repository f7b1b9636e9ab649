package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Joins that are larger than their memory, with the sizes that users get. */
class LargeJoinTest {
    private static final long LITTLE_MEMORY = 16 << 20;

    @TempDir
    Path folder;

    @Test
    void theOutputIsTheSameTextAtAnyMemoryAndThreads() throws IOException {
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"), "k,a", 300_000, row -> row * 7L % 300_007 + ",left-" + row),
                        Lines.table(
                                folder.resolve("r.csv"),
                                "k,b",
                                300_000,
                                row -> row * 11L % 200_003 + 150_000 + ",right-" + row))
                .on("k")
                .kind(JoinKind.FULL);

        JoinResult roomy = join.memory(256 << 20)
                .threads(4)
                .to(Output.of(folder.resolve("roomy.csv")))
                .run();
        JoinResult tight = join.memory(LITTLE_MEMORY)
                .threads(1)
                .to(Output.of(folder.resolve("tight.csv")))
                .run();

        assertThat(roomy.execution().spilledBytes()).isZero();
        assertThat(tight.execution().spilledBytes()).isPositive();
        assertThat(Files.mismatch(folder.resolve("roomy.csv"), folder.resolve("tight.csv")))
                .isEqualTo(-1);
        assertThat(tight.tables()).isEqualTo(roomy.tables());
    }

    @Test
    void aSmallLeftTableFiltersAHugeRightOneSoThatNothingSpills() throws IOException {
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k,a", 1_000, row -> (999 - row) * 700 + ",left"),
                        Lines.table(folder.resolve("r.csv"), "k,b", 600_000, row -> row + ",right-" + row))
                .on("k")
                .memory(LITTLE_MEMORY)
                .to(Output.of(folder.resolve("out.csv")));

        JoinResult result = join.run();

        assertThat(result.execution().spilledBytes()).isZero();
        assertThat(result.tables().get(1).matched()).isEqualTo(858);
        assertThat(result.tables().get(1).unmatched()).isEqualTo(600_000 - 858);
        assertThat(Csv.read(folder.resolve("out.csv")).get(0)).containsExactly("599900", "left", "right-599900");
    }

    @Test
    void ofASmallLeftTableAndAHugeRightOneOnlyTheRightRowsGoToDisk() throws IOException {
        String padding = "x".repeat(100);
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k,a", 1_000, row -> row * 7 % 1_000 + ",left"),
                        Lines.table(folder.resolve("r.csv"), "k,b", 200_000, row -> row % 1_000 + "," + row + padding))
                .on("k");

        JoinResult roomy = join.to(Output.of(folder.resolve("roomy.csv"))).run();
        JoinResult tight = join.memory(LITTLE_MEMORY)
                .to(Output.of(folder.resolve("tight.csv")))
                .run();

        // Results that waited to be merged would double it.
        long rightBytes = Files.size(folder.resolve("r.csv"));
        assertThat(tight.execution().spilledBytes()).isBetween(rightBytes, rightBytes * 3 / 2);
        assertThat(Files.mismatch(folder.resolve("roomy.csv"), folder.resolve("tight.csv")))
                .isEqualTo(-1);
        assertThat(tight.tables()).isEqualTo(roomy.tables());
    }

    @Test
    void oneKeyLargerThanMemoryKeepsItsOrderAndCounts() throws IOException {
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k,a", 3, row -> (row == 1 ? "cold," : "hot,") + row),
                        Lines.table(folder.resolve("r.csv"), "k,b", 400_000, row -> "hot," + row))
                .on("k")
                .kind(JoinKind.LEFT)
                .profileKeys()
                .memory(LITTLE_MEMORY);
        try (Rows rows = join.rows()) {
            long index = 0;
            for (List<String> row : rows) {
                String expected = index < 400_000
                        ? "hot 0 " + index
                        : index == 400_000 ? "cold 1 null" : "hot 2 " + (index - 400_001);
                if (!String.join(" ", row).equals(expected)) {
                    assertThat(String.join(" ", row)).isEqualTo(expected);
                }
                index++;
            }
            assertThat(index).isEqualTo(800_001);
            assertThat(rows.result().execution().spilledBytes()).isPositive();
            assertThat(rows.result().keys().get(0).heaviestKeys())
                    .containsExactly(new KeyProfile.HeavyKey("hot", 2, 400_000));
        }
    }
}

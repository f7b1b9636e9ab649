package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadTest {
    private static final double SCALE = 0.002;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "lookup, 18000, 2",
        "big, 18000, 0",
        "text, 4500, 2",
        "skew, 40000, 0",
        "range, 18000, 2",
        "sparse, 200, 20"
    })
    void hasTheStatedMatchRate(String name, long outputRows, double tolerancePercent) throws IOException {
        Workload workload = Workload.ALL.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        try (DataFolder data = new DataFolder(folder, SCALE)) {
            data.makeInputs(workload);
            assertThat(data.expectedDigest(workload).rows()).isCloseTo(outputRows, withinPercentage(tolerancePercent));
        }
    }

    @Test
    void halfOfTheEventsShareOneKey() throws IOException {
        try (DataFolder data = new DataFolder(folder, SCALE)) {
            List<String> lines = Files.readAllLines(data.make(Tables.EVENTS));
            assertThat(lines.stream().filter(line -> line.matches("\\d+,1,.*")).count())
                    .isCloseTo(10_000, withinPercentage(3));
        }
    }

    @Test
    void tablesAreTheSameEveryTime() throws IOException {
        try (DataFolder first = new DataFolder(folder.resolve("first"), SCALE);
                DataFolder second = new DataFolder(folder.resolve("second"), SCALE)) {
            for (Table table : List.of(Tables.SALES, Tables.BIG_RIGHT, Tables.TICKETS, Tables.EVENTS)) {
                assertThat(first.make(table)).isNotEmptyFile().hasSameBinaryContentAs(second.make(table));
            }
        }
    }
}

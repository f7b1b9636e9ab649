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
        "prose, 4500, 2",
        "skew, 40000, 0",
        "range, 18000, 2",
        "sparse, 200, 20",
        "uuid, 14545, 2",
        "composite, 20000, 0",
        "chinese, 14400, 2",
        "ignore-case, 14545, 2",
        "gzip-folder, 18182, 2",
        "parquet-to-csv, 36364, 2",
        "parquet-few, 10, 0",
        "json-lines, 3636, 5",
        "wide, 3000, 5",
        "cyrillic-anti, 3600, 5",
        "padded-first, 16000, 0",
        "zstd-right, 6000, 0",
        "parquet-nulls, 16000, 0"
    })
    void hasTheStatedMatchRate(String name, long outputRows, double tolerancePercent) throws IOException {
        Workload workload = Workloads.named(name);
        RowDigest.Strictness exact = new RowDigest.Strictness(/* spelling= */ true, /* order= */ false);
        try (DataFolder data = new DataFolder(folder, SCALE)) {
            data.makeInputs(workload);
            assertThat(data.expectedDigest(workload, exact).rows())
                    .isCloseTo(outputRows, withinPercentage(tolerancePercent));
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
            for (Table table :
                    List.of(Tables.SALES, Tables.BIG_RIGHT, Tables.TICKETS, Tables.EVENTS, SqlTables.CLICKS)) {
                assertThat(first.make(table)).isNotEmptyFile().hasSameBinaryContentAs(second.make(table));
            }
        }
    }
}

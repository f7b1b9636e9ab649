package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parquet needs a time's zone and precision before any row has shown them. */
class ComputedTimesTest {
    @ParameterizedTest
    @CsvSource({
        "2024-03-01T10:00:00+02:00, timestamptz, 2024-03-01T09:00:00Z",
        "2024-03-01 10:00:00.123456789, varchar, 2024-03-01T11:00:00.123456789"
    })
    void theAdvisedCastWritesTheTime(String time, String type, String later, @TempDir Path folder) throws IOException {
        String in =
                Files.writeString(folder.resolve("t.csv"), "ts\n" + time + "\n").toString();
        String out = folder.resolve("out.parquet").toString();
        assertThat(Call.of(List.of("sql", "select ts + interval 1 hour as v from t", in, "-o", out))
                        .err())
                .contains("cast(... as " + type + ")");
        Call.of(List.of("sql", "select cast(ts + interval 1 hour as " + type + ") as v from t", in, "-o", out));
        assertThat(Call.of(List.of("sql", "select v from out", out)).out()).isEqualTo("v\n" + later + "\n");
    }
}

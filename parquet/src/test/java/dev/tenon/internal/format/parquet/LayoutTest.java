package dev.tenon.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Compression;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.option.ReadOptions;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many rows, in the codecs, encodings and sizes of page and row group that files come in. */
class LayoutTest {
    /** DuckDB's own text for each of these is the same as tenon's. */
    private static final String ROWS = """
            SELECT range - 500 AS id, (hash(range) % 7)::INT AS few, CASE WHEN range % 1000 < 900 THEN range // 100 END AS runs,
                CASE WHEN hash(range) % 5 > 0 THEN repeat('é', (range % 40)::INT) || range END AS prose,
                'a longer word ' || range % 300 AS word, CASE WHEN range % 11 > 0 THEN range % 3 = 0 END AS flag,
                (range + 0.5)::DOUBLE AS half, DATE '2000-01-01' + (range % 999)::INT AS day, NULL::INT AS nothing,
                CASE WHEN range % 7 > 0 THEN range(range % 5) END AS list
            FROM range(30000)""";

    private static final String AS_TEXT = "SELECT * REPLACE (to_json(list) AS list) FROM $file";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "COMPRESSION uncompressed",
                "COMPRESSION snappy",
                "COMPRESSION gzip",
                "COMPRESSION zstd",
                "COMPRESSION lz4_raw",
                "COMPRESSION brotli",
                "PARQUET_VERSION v2",
                "ROW_GROUP_SIZE 4096"
            })
    void readsWholeAndStreamedPages(String options) throws Exception {
        Path file = DuckDb.write(ROWS, folder.resolve("in.parquet"), options);
        List<List<String>> expected = DuckDb.query(AS_TEXT, file);

        assertThat(expected).hasSize(30_000);
        assertThat(Tables.read(file).rows()).isEqualTo(expected);
        assertThat(Tables.read(file, new ReadOptions(), 0).rows()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        ", 2, 64000000, SNAPPY, 1",
        "ZSTD, 1, 2000000, ZSTD, 5",
        "GZIP, 3, 2000000, GZIP, 5",
        "NONE, 2, 8000, UNCOMPRESSED, 500"
    })
    void writesRowGroupsWithinMemory(
            Compression compression, int threads, long memoryBytes, String codec, int minGroups) throws Exception {
        Path original = DuckDb.write(ROWS, folder.resolve("in.parquet"), "");
        Tables.Table table = Tables.read(original);

        Path copy = Tables.write(table, folder.resolve("out.parquet"), compression, threads, memoryBytes);

        assertThat(DuckDb.rows(copy)).isEqualTo(DuckDb.rows(original));
        assertThat(Tables.read(copy)).isEqualTo(table);
        assertThat(DuckDb.query("SELECT DISTINCT compression FROM parquet_metadata($file)", copy))
                .containsExactly(List.of(codec));
        assertThat(Tables.describe(copy, new ReadOptions()).parts()).hasSizeGreaterThanOrEqualTo(minGroups);
        assertThat(Tables.describe(copy, new ReadOptions()).knownRows()).isEqualTo(30_000);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.parquet", "out.parquet");
    }

    @Test
    void writesTheSameStatisticsAsDuckDbAndDictionariesWhereValuesRepeat() throws Exception {
        String more = "SELECT *, hash(id) AS unsigned, -half::FLOAT AS single FROM (" + ROWS + ")";
        Path original = DuckDb.write(more, folder.resolve("in.parquet"), "");
        Path copy = Tables.write(Tables.read(original), folder.resolve("out.parquet"));

        String statistics =
                "SELECT path_in_schema, stats_min_value, stats_max_value, stats_null_count FROM parquet_metadata($file) WHERE column_id <> 9";
        assertThat(DuckDb.query(statistics, copy)).isEqualTo(DuckDb.query(statistics, original));
        assertThat(DuckDb.query(
                        "SELECT path_in_schema FROM parquet_metadata($file) WHERE encodings LIKE '%DICT%'", copy))
                .map(row -> row.get(0))
                .containsExactly("few", "runs", "word", "day", "list, list, element");
    }

    @Test
    void boundsCoverBothZerosAndAreLeftOutAroundNaN() throws Exception {
        DataType type = DataType.of(DataType.Base.DOUBLE);
        Path file = folder.resolve("out.parquet");
        String bounds = "SELECT stats_min_value, stats_max_value FROM parquet_metadata($file)";

        Tables.write(Tables.ofColumn(type, List.of("0")), file);
        assertThat(DuckDb.query(bounds, file)).containsExactly(List.of("-0.0", "0.0"));
        Tables.write(Tables.ofColumn(type, List.of("1", "NaN")), file);
        assertThat(DuckDb.query(bounds, file)).containsExactly(Arrays.asList(null, null));
    }

    @Test
    void aFileWithNoRowsKeepsItsColumns() throws Exception {
        Path original = DuckDb.write(ROWS + " LIMIT 0", folder.resolve("in.parquet"), "");

        Path copy = Tables.write(Tables.read(original), folder.resolve("out.parquet"));

        assertThat(DuckDb.types(copy)).isEqualTo(DuckDb.types(original));
        assertThat(DuckDb.rows(copy)).isEmpty();
        assertThat(Tables.read(copy).rows()).isEmpty();
    }

    @Test
    void valuesLargerThanAPageOrTheWindowSurvive() throws Exception {
        Tables.Table table =
                Tables.ofColumn(DataType.TEXT, List.of("a", "é".repeat(2_000_000), "", "b".repeat(40_000)));

        Path file = Tables.write(table, folder.resolve("out.parquet"), null, 2, 1 << 20);

        assertThat(DuckDb.rows(file)).isEqualTo(table.rows());
        assertThat(Tables.read(file, new ReadOptions(), 0).rows()).isEqualTo(table.rows());
    }

    @Test
    void refusesACodecThatParquetLacks() {
        Tables.Table table = Tables.ofColumn(DataType.TEXT, List.of());
        assertThatThrownBy(() -> Tables.write(table, folder.resolve("out.parquet"), Compression.XZ, 1, 1 << 20))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("xz", "--compress");
    }
}

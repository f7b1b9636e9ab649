package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.JoinResult;
import dev.tenon.Match;
import dev.tenon.Output;
import dev.tenon.Table;
import dev.tenon.internal.format.option.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole joins, in which columns are decoded late and are passed on as they are stored. */
class JoiningTest {
    private static final String LEFT = """
            SELECT i AS id, CASE WHEN i % 11 > 0 THEN (i * 7919 % 9000 - 20)::INT END AS k,
              CASE WHEN i % 5 > 0 THEN DATE '1999-12-25' + (i // 700)::INT END AS day,
              CASE WHEN i // 3000 % 2 = 0 THEN (i * 31 % 5000 / 100 - 9)::DECIMAL(8, 2) END AS amount,
              (i * 1000003 - 99999999)::DECIMAL(30, 0) AS wide, CASE WHEN i % 3 > 0 THEN i % 7 < 3 END AS flag,
              (['a,b', 'ö"', '', NULL, 'plain'])[i % 5 + 1] AS word, CASE WHEN i % 9 > 0 THEN 'é' || i END AS name,
              md5(i::VARCHAR)::UUID AS uuid, i / 8 + 0.0625 AS share
            FROM range(30000) t(i)""";
    private static final String RIGHT =
            "SELECT (i // 2 * 3 - 30)::INT AS k, i AS n, TIME '01:02:03' + to_seconds(i) AS at FROM range(7000) t(i)";

    @TempDir
    static Path inputs;

    @TempDir
    Path folder;

    private static Path left;
    private static Path right;

    @BeforeAll
    static void writeInputs() throws Exception {
        left = DuckDb.write(LEFT, inputs.resolve("l.parquet"), "ROW_GROUP_SIZE 22000");
        right = DuckDb.write(RIGHT, inputs.resolve("r.parquet"), "PARQUET_VERSION v2");
    }

    private static Join join() {
        return Join.of(Table.of(left), Table.of(right)).on("k");
    }

    private void assertGives(Join join, String query) throws Exception {
        String filled = query.replace("$l", "'" + left + "' l").replace("$r", "'" + right + "' r");
        Path expected = DuckDb.write(filled, folder.resolve("expected.parquet"), "");
        Path parquet = folder.resolve("out.parquet");
        Path csv = folder.resolve("out.csv");

        join.to(Output.of(parquet).overwrite()).run();
        join.to(Output.of(csv).overwrite()).run();

        List<List<String>> rows = DuckDb.rows(expected);
        assertThat(rows).isNotEmpty();
        assertThat(DuckDb.types(parquet)).isEqualTo(DuckDb.types(expected));
        assertSame(DuckDb.rows(parquet), rows);
        assertSame(DuckDb.query("FROM read_csv($file, all_varchar = true, allow_quoted_nulls = false)", csv), rows);
    }

    private static void assertSame(List<List<String>> actual, List<List<String>> expected) {
        assertThat(actual.size()).isEqualTo(expected.size());
        for (int row = 0; row < actual.size(); row++) {
            assertThat(actual.get(row)).isEqualTo(expected.get(row));
        }
    }

    /** Under a low limit for rows, no batch is regular. */
    @ParameterizedTest
    @CsvSource({"INNER, 1000000", "LEFT, 1000000", "FULL, 1000000", "FULL, 1024"})
    void everyKindKeepsValuesAndOrder(JoinKind kind, int rowLimitBytes) throws Exception {
        assertGives(join().kind(kind).rowLimit(rowLimitBytes), "FROM $l " + kind + " JOIN $r USING (k) ORDER BY id, n");
    }

    @Test
    void rowsThatAreFarApartAreFound() throws Exception {
        Path wanted = Files.writeString(folder.resolve("wanted.csv"), "id\n0\n1023\n9001\n21999\n29998\n");

        assertGives(
                Join.of(Table.of(left), Table.of(wanted)).on("id").kind(JoinKind.SEMI),
                "FROM $l WHERE id IN (0, 1023, 9001, 21999, 29998) ORDER BY id");
    }

    @Test
    void oneLongRowGroupIsSharedOut() throws Exception {
        String rows = "SELECT i // 1000 AS k, CASE WHEN i % 7 > 0 THEN i % 3 END AS v FROM range(2200001) t(i)";
        Path file = DuckDb.write(rows, folder.resolve("in.parquet"), "ROW_GROUP_SIZE 3000000");
        Path wanted = Files.writeString(folder.resolve("wanted.csv"), "k\n1099\n1100\n2200\n");

        assertThat(Tables.describe(file, new ReadOptions()).parts()).hasSize(2);
        assertGives(
                Join.of(Table.of(file), Table.of(wanted)).on("k").kind(JoinKind.SEMI),
                rows + " WHERE k IN (1099, 1100, 2200) ORDER BY i");
    }

    @Test
    void filtersSortsAndKeysOfSeveralPartsSeeText() throws Exception {
        assertGives(
                join().where("amount > 30").sort("name", "id", "n"),
                "FROM $l JOIN $r USING (k) WHERE amount > 30 ORDER BY name, id, n");
        assertGives(
                Join.of(Table.of(left).as("a"), Table.of(left).as("b"))
                        .on("day", "name")
                        .kind(JoinKind.SEMI),
                "FROM $l WHERE day IS NOT NULL AND name IS NOT NULL");
    }

    @Test
    void filesThatStoreAColumnDifferentlyAreOneColumn() throws Exception {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        DuckDb.write("SELECT 0 AS k, 1.5::DECIMAL(4, 2) AS a, -7::INT AS b", parts.resolve("1.parquet"), "");
        DuckDb.write("SELECT 3 AS k, 2.25::DECIMAL(12, 2) AS a, 8::BIGINT AS b", parts.resolve("2.parquet"), "");

        assertGives(
                Join.of(Table.of(parts), Table.of(right)).on("k").kind(JoinKind.SEMI),
                "FROM read_parquet('" + parts + "/*', union_by_name = true)");
    }

    /** Without a dictionary, and with one. */
    @ParameterizedTest
    @ValueSource(strings = {"'v' || i", "'v'"})
    void aBadStringIsFoundInARowThatIsNeverWritten(String others) throws Exception {
        String rows = "SELECT i * 3 + 1 AS k, CASE WHEN i = 2500 THEN 'spoilt' ELSE " + others
                + " END AS s FROM range(4000) t(i)";
        Path file = DuckDb.write(rows, folder.resolve("in.parquet"), "COMPRESSION uncompressed");
        replace(file, text -> text.replace("spoilt", "spo\u00FFlt"));
        Join join = Join.of(Table.of(file), Table.of(right))
                .on("k")
                .to(Output.of(folder.resolve("out.parquet")).overwrite());

        assertThatThrownBy(join::run).isInstanceOf(DataException.class).hasMessageContainingAll("row 2501", "UTF-8");
        JoinResult result =
                join.rejects(folder.resolve("rejects.csv").toString()).run();
        assertThat(result.tables().get(0).rejected()).isEqualTo(1);
        assertThat(result.tables().get(0).unmatched()).isEqualTo(3999);
    }

    @Test
    void aBadKeyCostsOnlyItsOwnRow() throws Exception {
        String rows = "SELECT CASE WHEN i = 1500 THEN 'x' ELSE (i % 2 * 3)::VARCHAR END AS k, i FROM range(3000) t(i)";
        Path file = DuckDb.write(rows, folder.resolve("in.parquet"), "");

        assertGives(
                Join.of(Table.of(file), Table.of(right))
                        .on("k")
                        .match(Match.NUMBER)
                        .kind(JoinKind.SEMI)
                        .rejects(folder.resolve("rejects.csv").toString()),
                rows + " WHERE i <> 1500");
    }

    private static void replace(Path file, UnaryOperator<String> change) throws IOException {
        Files.writeString(file, change.apply(Files.readString(file, ISO_8859_1)), ISO_8859_1);
    }
}

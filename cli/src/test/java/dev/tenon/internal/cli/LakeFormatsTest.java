package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for ORC and Avro alike. DuckDB makes the first table, and judges the last. */
class LakeFormatsTest {
    private static final String TYPED = """
            SELECT i::INT AS id, COLUMNS(* EXCLUDE (i)) FROM range(2500) t(i) LEFT JOIN (SELECT j AS i,
              j % 2 = 0 AS flag, (j - 9) * 3000000000000000 AS long, (j / 10)::FLOAT AS single, j / 7 AS double,
              ['007', '', 'é"' || chr(10) || j][j % 3 + 1] AS word, unhex('ff00') || encode(j::VARCHAR) AS raw,
              (j - 900)::DECIMAL(9, 0) * 0.01 AS price, ('-' || repeat('9', 24) || j || '.5')::DECIMAL(38, 10) AS wide,
              DATE '0001-01-01' + (j * 1400)::INT AS day, TIMESTAMP '1400-01-01 00:00:00.000001' + to_days(j * 1000) AS local,
              make_timestamptz(j * 987654321012 - 99000000500000) AS instant, make_timestamp_ns(j * 1234567) AS fine,
              list_transform(range(j % 5), x -> nullif(x, 2)) AS list, MAP {'k' || j: [1.5], 'none': NULL} AS map,
              [{'a': j, 'b': {'c': 'x'}}, NULL, {'a': NULL, 'b': NULL}] AS structs
            FROM range(2500) u(j) WHERE j % 7 <> 3) USING (i) ORDER BY id""";

    @TempDir
    static Path inputs;

    @TempDir
    Path folder;

    private static Path typed;
    private static String typedJson;

    @BeforeAll
    static void writeInput() throws Exception {
        typed = Lake.parquetOf(TYPED, inputs.resolve("typed.parquet"));
        typedJson = Lake.jsonOf(typed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "avro"})
    void typesAndValuesComeBackToParquet(String format) throws Exception {
        Path back = Lake.copy(Lake.copy(typed, "typed." + format), format + ".parquet");

        String described = "SELECT column_name || ' ' || column_type FROM (DESCRIBE FROM '%s')";
        assertThat(Lake.duckDb(described.formatted(back))).isEqualTo(Lake.duckDb(described.formatted(typed)));
        assertThat(Lake.duckDb("FROM '" + typed + "' EXCEPT ALL FROM '" + back + "'"))
                .isEmpty();
        assertThat(Lake.jsonOf(back)).isEqualTo(typedJson);
    }

    @ParameterizedTest
    @CsvSource({"orc,none", "orc,zstd", "orc,deflate", "avro,none", "avro,zstd", "avro,gzip", "avro,bzip2", "avro,xz"})
    void everyCodecIsReadBackWithoutAnExtension(String format, String codec) throws IOException {
        Path text = Files.writeString(folder.resolve("a.csv"), "k,v\n1,007\n2,\"\"\n3,\n");

        Path file = Lake.copy(text, "000000_0", "--to", format, "--compress", codec);

        assertThat(Lake.query("select * from t", file)).isEqualTo(Files.readString(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "avro"})
    void someColumnsOfSomeRowsAreJoined(String format) throws IOException {
        Path keys = Files.writeString(folder.resolve("k.csv"), "id\n0002\n3\n2400\n9999\n");
        String query = "select t.structs, k.id, t.word, t.day from t join k on t.id = k.id where t.long is not null";

        assertThat(Lake.query(query, Lake.copy(typed, "some." + format), keys.toString()))
                .isEqualTo(Lake.query(query, typed, keys.toString()))
                .contains("0002", "2400");
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "avro"})
    void whatTheFormatHasNoTypeForKeepsItsText(String format) throws Exception {
        Path odd = Lake.parquetOf("""
                SELECT 255::UTINYINT AS "a b", 18446744073709551615::UBIGINT AS a_b, 4294967295::UINTEGER AS "2",
                  TIME '23:59:59.5' AS größe, md5('')::UUID AS uuid, INTERVAL 3 DAY AS span, MAP {[1]: {'x y': 1}} AS map""", folder.resolve("odd.parquet"));

        assertThat(Lake.jsonOf(Lake.copy(odd, "odd." + format))).isEqualTo(Lake.jsonOf(odd));
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "avro"})
    void aTableWithNoRowsKeepsItsColumns(String format) throws IOException {
        Path empty = Lake.copy(Files.writeString(folder.resolve("a.csv"), "k,v\n"), "a." + format);

        assertThat(Lake.query("select * from t", empty)).isEqualTo("k,v\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"orc", "avro"})
    void aFileThatIsCutShortOrIsAnotherKindIsRefused(String format) throws IOException {
        byte[] whole = Files.readAllBytes(Lake.copy(typed, "cut." + format));
        Path file = folder.resolve("a." + format);

        for (int length : new int[] {whole.length - 1, whole.length - 16, whole.length / 2}) {
            assertThat(Lake.refusalOf(Files.write(file, Arrays.copyOf(whole, length))))
                    .contains("a." + format, "cut short");
        }
        assertThat(Lake.refusalOf(Files.writeString(file, "k,v\n1,2\n"))).contains("is not an", "--from");
    }

    /** Neither format has a checksum for everything, so some changed bytes are only other values. */
    @ParameterizedTest
    @ValueSource(strings = {"orc", "avro"})
    void damageGivesAllRowsOrAnErrorThatNamesTheFile(String format) throws IOException {
        Path file = folder.resolve("a." + format);
        Lake.query("select id, word, list from t where id < 40", typed, "-o", file.toString(), "--compress", "none");
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(17);
        int refused = 0;

        for (int trial = 0; trial < 60; trial++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            Call call = Lake.call("select * from t", Files.write(file, damaged), "--to", "jsonl");
            if (call.status() == 0) {
                assertThat(call.out()).hasLineCount(40);
            } else {
                assertThat(call.err()).contains("a." + format).doesNotContain("Exception");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"orc,1969-12-31 23:59:59.5", "avro,2024-01-01 00:00:00.000000001"})
    void aTimestampThatWouldChangeIsRefusedAndTheAdviceKeepsIt(String format, String time) throws Exception {
        Path source = Lake.parquetOf("SELECT '" + time + "'::TIMESTAMP_NS AS ts", folder.resolve("a.parquet"));
        Path input = format.equals("orc") ? source : OrcReadingTest.withoutNotes(time, folder.resolve("a.orc"));
        Path output = folder.resolve("out." + format);

        assertThat(Lake.refusalOf(input, "-o", output.toString())).contains("cannot be written exactly", "as varchar");
        assertThat(output).doesNotExist();
        Lake.query("select cast(ts as varchar) as ts from t", input, "-o", output.toString());
        assertThat(Lake.jsonOf(output)).isEqualTo(Lake.jsonOf(source));
    }
}

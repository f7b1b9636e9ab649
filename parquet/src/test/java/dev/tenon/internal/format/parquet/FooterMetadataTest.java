package dev.tenon.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Join;
import dev.tenon.Output;
import dev.tenon.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Spark, Hive, Arrow and GeoParquet say in a footer, and what they want to find there. */
class FooterMetadataTest {
    private static final String JULIAN_FIELDS =
            "required int32 day (DATE); required int64 instant (TIMESTAMP(MICROS,true)); required int96 old;";

    /** The first of January of the year 1 in the Julian calendar. */
    private static final int JULIAN_DAY = -719_164;

    /** From pyarrow 23: id int64, wait duration[s], at timestamp[ms, tz=Asia/Tokyo]. */
    private static final String ARROW_SCHEMA =
            "//////gAAAAQAAAAAAAKAAwABgAFAAgACgAAAAABBAAMAAAACAAIAAAABAAIAAAABAAAAAMAAACQAAAATAAAAAQAAACM////AAAB"
                    + "ChAAAAAcAAAABAAAAAAAAAACAAAAYXQAAAgADAAGAAgACAAAAAAAAQAEAAAACgAAAEFzaWEvVG9reW8AAND///8AAAESEAAAABwA"
                    + "AAAEAAAAAAAAAAQAAAB3YWl0AAAGAAgABgAGAAAAAAAAABAAFAAIAAYABwAMAAAAEAAQAAAAAAABAhAAAAAcAAAABAAAAAAAAAAC"
                    + "AAAAaWQAAAgADAAIAAcACAAAAAAAAAFAAAAAAAAAAA==";

    @TempDir
    Path folder;

    private Path write(String fields, Map<String, String> metadata, Consumer<SimpleGroup> fill) throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("message m {" + fields + "}");
        Path file = folder.resolve("t.parquet");
        try (var writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withExtraMetaData(metadata)
                .build()) {
            SimpleGroup row = new SimpleGroup(schema);
            fill.accept(row);
            writer.write(row);
        }
        return file;
    }

    private Path select(String columns, Path file) {
        Path out = folder.resolve("out.parquet");
        Join.sql("select " + columns + " from t", Table.of(file))
                .to(Output.of(out))
                .run();
        return out;
    }

    private static String metadataOf(Path file, String key) throws Exception {
        List<List<String>> found = DuckDb.query(
                "SELECT decode(value) FROM parquet_kv_metadata($file) WHERE decode(key) = '" + key + "'", file);
        return found.isEmpty() ? "" : found.get(0).get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "3.5.6, other,          UTC,        0000-12-30, 0000-12-30T00:00:00Z, 0000-12-30T00:00:00",
        "2.4.8, other,          UTC,        0001-01-01, 0001-01-01T00:00:00Z, 0001-01-01T00:00:00",
        "3.0.1, other,          UTC,        0000-12-30, 0000-12-30T00:00:00Z, 0001-01-01T00:00:00",
        "3.5.6, legacyINT96,    UTC,        0000-12-30, 0000-12-30T00:00:00Z, 0001-01-01T00:00:00",
        "3.5.6, legacyDateTime, Asia/Tokyo, 0001-01-01, 0000-12-31T23:41:01Z, 0000-12-30T00:00:00"
    })
    void sparksKeysChooseTheCalendarAndTheCopyIsProleptic(
            String version, String key, String zone, String day, String instant, String old) throws Exception {
        String spark = "org.apache.spark.";
        Path file = write(
                JULIAN_FIELDS,
                Map.of(spark + "version", version, spark + key, "", spark + "timeZone", zone),
                row -> row.append("day", JULIAN_DAY)
                        .append("instant", JULIAN_DAY * 86_400_000_000L)
                        .append("old", new NanoTime(JULIAN_DAY + 2_440_588, 0)));

        Path copy = select("*", file);

        assertThat(Tables.read(file).rows()).containsExactly(List.of(day, instant, old));
        assertThat(Tables.read(copy).rows()).containsExactly(List.of(day, instant, old));
        assertThat(metadataOf(copy, spark + "version")).isEqualTo("3.5.0");
        assertThat(metadataOf(copy, spark + key)).isEmpty();
    }

    @Test
    void decimalsThatWereWholeNumbersBecomeBytesWithBounds() throws Exception {
        String query =
                "SELECT (i * 3.5 - 300)::DECIMAL(5, 1) AS a, nullif(i - 9, 0)::DECIMAL(18, 3) AS b, [a] AS c FROM range(200) t(i)";
        Path file = DuckDb.write(query, folder.resolve("t.parquet"), "");

        Path copy = select("*", file);

        assertThat(DuckDb.rows(copy)).isEqualTo(DuckDb.rows(file));
        assertThat(DuckDb.query("SELECT type, stats_min_value, stats_max_value FROM parquet_metadata($file)", copy))
                .containsExactly(
                        List.of("FIXED_LEN_BYTE_ARRAY", "-300.0", "396.5"),
                        List.of("FIXED_LEN_BYTE_ARRAY", "-9.000", "190.000"),
                        List.of("FIXED_LEN_BYTE_ARRAY", "-300.0", "396.5"));
    }

    @Test
    void arrowsTypesFollowTheColumnsThatPassThrough() throws Exception {
        Path file = write(
                "optional int64 id; optional int64 wait; optional int64 at (TIMESTAMP(MILLIS,true));",
                Map.of("ARROW:schema", ARROW_SCHEMA),
                row -> row.append("id", 1L).append("wait", 5L).append("at", 0L));

        List<ArrowField> fields = ArrowSchemas.read(
                metadataOf(select("\"at\", 'x' as note, wait as pause, wait + 1 as n", file), "ARROW:schema"));

        assertThat(fields)
                .map(field -> field.name() + " " + org.apache.arrow.flatbuf.Type.name(field.type()) + field.numbers()
                        + field.zone())
                .containsExactly("at Timestamp[1]Asia/Tokyo", "note Utf8[]", "pause Duration[0]", "n Int[64, 1]");
        assertThat(metadataOf(select("id", file), "ARROW:schema")).isEmpty();
    }

    @Test
    void geometriesKeepTheirReferenceSystemButNotTheirBounds() throws Exception {
        String geo = """
                {"version":"1.1.0","primary_column":"shape","columns":{"shape":{"encoding":"WKB",\
                "geometry_types":["Point"],"bbox":[0,0,1,1],"crs":{"id":{"code":2154}}}}}""";
        Path file = write(
                "optional int64 id; optional binary shape;",
                Map.of("geo", geo, "ARROW:schema", "damaged"),
                row -> row.append("id", 1L));

        assertThat(metadataOf(select("id, shape as place", file), "geo")).isEqualTo("""
                {"version":"1.1.0","primary_column":"place","columns":{"place":{"geometry_types":[],\
                "crs":{"id":{"code":2154}},"encoding":"WKB"}}}""");
        assertThat(metadataOf(select("id", file), "geo")).isEmpty();
    }
}

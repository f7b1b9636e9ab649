package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.avro.Conversions;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that the library's own object model writes and reads. */
class AvroReadingTest {
    private static final String ID_AND_TEXT = record("{'name':'id','type':'int'},{'name':'text','type':'string'}");

    @TempDir
    Path folder;

    private static String record(String fields) {
        return "{'type':'record','name':'r','fields':[" + fields + "]}";
    }

    private static Schema parse(String schema) {
        return new Schema.Parser().parse(schema.replace('\'', '"'));
    }

    /** Takes rows in Avro's JSON encoding. */
    private Path write(String schemaText, Map<String, String> metadata, String... rows) throws IOException {
        Schema schema = parse(schemaText);
        Path file = folder.resolve("a.avro");
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
            metadata.forEach(writer::setMeta);
            writer.create(schema, file.toFile());
            for (String row : rows) {
                writer.append(new GenericDatumReader<>(schema)
                        .read(null, DecoderFactory.get().jsonDecoder(schema, row.replace('\'', '"'))));
            }
        }
        return file;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'enum','name':'e','symbols':['A','B']}                            | 'B'               | "B"
            {'type':'fixed','name':'f','size':2}                                      | '\\u00ff\\u0000'  | "\\\\xff00"
            {'type':'fixed','name':'f','size':1,'logicalType':'decimal','precision':2,'scale':1} | '\\u00ff' | -0.1
            {'type':'bytes','logicalType':'big-decimal'}                              | '\\u0002d\\u0006' | 0.100
            {'type':'fixed','name':'f','size':16,'logicalType':'uuid'} | '0123456789abcdef' | "30313233-3435-3637-3839-616263646566"
            {'type':'int','logicalType':'time-millis'}                                | 1500              | "00:00:01.5"
            {'type':'long','logicalType':'timestamp-millis'}                          | -1                | "1969-12-31T23:59:59.999Z"
            {'type':'long','logicalType':'unheard-of'}                                | 5                 | 5
            ['int','string']                                                          | {'string':'7'}    | "7"
            ['string',{'type':'array','items':'null'}]                                | {'array':[null]}  | [null]
            ['null','r']                                                              | {'r':{'c':{'r':{'c':null}}}} | {"c":{"c":null}}
            {'type':'record','name':'none','fields':[]}                               | {}                | {}
            """)
    void rareTypesAreSpelledAndPassedOver(String type, String value, String json) throws IOException {
        Path file = write(record("{'name':'c','type':" + type + "}"), Map.of(), "{'c':" + value + "}");

        assertThat(Lake.jsonOf(file)).isEqualTo("{\"c\":" + json + "}\n");
        assertThat(Lake.query("select 1 as one from t", file)).isEqualTo("one\n1\n");
        assertThat(Lake.query("select * from t", Lake.copy(file, "b.avro")))
                .isEqualTo(Lake.query("select * from t", file));
    }

    @Test
    void rowsThatAreNotRecordsAreOneColumn() throws IOException {
        assertThat(Lake.query("select * from t", write("'long'", Map.of(), "1", "2")))
                .isEqualTo("value\n1\n2\n");
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.spark.version,2.4.8,0001-01-01",
        "writer.proleptic,false,0001-01-01",
        "org.apache.spark.version,3.5.6,0000-12-30"
    })
    void theWriterSaysWhichCalendar(String key, String value, String day) throws IOException {
        Path file = write("{'type':'int','logicalType':'date'}", Map.of(key, value), "-719164");

        assertThat(Lake.query("select * from t", file)).isEqualTo("value\n" + day + "\n");
    }

    /** Of three parts. The text of one row is not UTF-8. */
    private Path writeLarge(int badRow) throws IOException {
        Schema schema = parse(ID_AND_TEXT);
        Path file = folder.resolve("large.avro");
        try (DataFileWriter<Object> writer =
                new DataFileWriter<>(new GenericDatumWriter<>()).create(schema, file.toFile())) {
            for (int id = 0; id < 1300; id++) {
                GenericRecord row = new GenericData.Record(schema);
                row.put("id", id);
                row.put("text", id == badRow ? new org.apache.avro.util.Utf8(new byte[] {-1}) : "x".repeat(10_000));
                writer.append(row);
            }
        }
        return file;
    }

    @Test
    void partsGiveEachRowOnceAndWrittenNumbersAreTheFiles() throws IOException {
        Path file = writeLarge(1200);
        Path rejects = folder.resolve("rejects.csv");
        String ids = IntStream.range(0, 1300).mapToObj(id -> id + "\n").collect(Collectors.joining("", "id\n", ""));

        assertThat(Lake.query("select id from t", file)).isEqualTo(ids);
        assertThat(Lake.query("select line_number(t) - 1 as id from t", file)).isEqualTo(ids);
        assertThat(Lake.call("select length(text) from t", file).err())
                .contains("of the blocks after byte 8388608", "UTF-8");
        assertThat(Lake.query("select length(text) from t", file, "--rejects", rejects.toString()))
                .hasLineCount(1300);
        assertThat(rejects).content().contains("large.avro,1201,");
    }

    @Test
    void rowsAreEstimatedFromTheFirstBlock() throws IOException {
        Path file = folder.resolve("many.avro");
        try (DataFileWriter<Object> writer =
                new DataFileWriter<>(new GenericDatumWriter<>()).create(parse("'float'"), file.toFile())) {
            for (int row = 0; row < 300_000; row++) {
                writer.append(1f);
            }
        }

        assertThat(Lake.query("select * from t", file, "--explain")).contains("about 300,000");
    }

    @Test
    void aBlockWithNoRowsDoesNotEndTheFile() throws IOException {
        byte[] whole = Files.readAllBytes(write(ID_AND_TEXT, Map.of(), "{'id':1,'text':'a'}"));
        int markBytes = 16;
        int blockStart = whole.length - markBytes - 5;
        ByteArrayOutputStream longer = new ByteArrayOutputStream();
        longer.write(whole);
        longer.write(new byte[] {0, 0});
        longer.write(whole, whole.length - markBytes, markBytes);
        longer.write(whole, blockStart, whole.length - blockStart);

        assertThat(Lake.query("select * from t", Files.write(folder.resolve("b.avro"), longer.toByteArray())))
                .isEqualTo("id,text\n1,a\n1,a\n");
    }

    @Test
    void theLibraryReadsWhatIsWrittenUnderNamesThatItAllows() throws Exception {
        Path source = Lake.parquetOf(
                "SELECT 1 AS \"a b\", 2 AS a_b, -1.50 AS \"9\", ['x', NULL] AS list, MAP {1: 2} AS map",
                folder.resolve("a.parquet"));

        try (var reader =
                new DataFileReader<GenericRecord>(Lake.copy(source, "a.avro").toFile(), new GenericDatumReader<>())) {
            GenericRecord row = reader.next();
            Schema decimal =
                    reader.getSchema().getField("_9").schema().getTypes().get(1);
            assertThat(new Schema.Parser().parse(reader.getSchema().toString()).getFields())
                    .map(Schema.Field::name)
                    .containsExactly("a_b_2", "a_b", "_9", "list", "map");
            assertThat(new Conversions.DecimalConversion()
                            .fromBytes((ByteBuffer) row.get("_9"), decimal, decimal.getLogicalType()))
                    .isEqualTo("-1.50");
            assertThat(row.get("list") + " " + row.get("map")).isEqualTo("[x, null] {1=2}");
        }
    }
}

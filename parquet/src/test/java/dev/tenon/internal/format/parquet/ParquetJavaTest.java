package dev.tenon.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.Output;
import dev.tenon.Table;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.option.ReadOptions;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as Spark and Hive write and read them, with what DuckDB cannot write. */
class ParquetJavaTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(WriterVersion.class)
    void rareTypesAndSmallPagesSurviveBothWays(WriterVersion version) throws Exception {
        String fields = """
                required int32 id; optional int96 instant; optional fixed_len_byte_array(2) half (FLOAT16);
                optional binary amount (DECIMAL(9,2)); optional int32 time (TIME_MILLIS); required binary name (ENUM);
                required boolean even; optional fixed_len_byte_array(3) code;""";
        Path original = write(fields, version, 3000, (row, id) -> {
            row.append("id", id - 1).append("name", "name " + id).append("even", id % 2 == 0);
            if (id % 3 == 0) {
                row.append("instant", new NanoTime(2_440_589, id + 1))
                        .append("half", Binary.fromConstantByteArray(new byte[] {0, 0x3E}))
                        .append(
                                "amount",
                                Binary.fromConstantByteArray(
                                        BigInteger.valueOf(id - 200).toByteArray()))
                        .append("time", id + 1500)
                        .append("code", Binary.fromConstantByteArray(new byte[] {-1, 0, (byte) id}));
            }
        });

        Tables.Table table = Tables.read(original);
        Path copy = Tables.write(table, folder.resolve("out.parquet"));

        assertThat(table.rows().get(0))
                .containsExactly(
                        "-1",
                        "1970-01-02T00:00:00.000000001",
                        "1.5",
                        "-2.00",
                        "00:00:01.5Z",
                        "name 0",
                        "true",
                        "\\xff0000");
        assertThat(table.rows().get(2999)).containsExactly("2998", null, null, null, null, "name 2999", "false", null);
        assertThat(read(copy)).hasSize(3000).isEqualTo(read(original));
    }

    @Test
    void olderListsAndMapsAreWrittenBackInTheStandardForm() throws Exception {
        String fields = """
                repeated int32 bare;
                optional group two (LIST) { repeated int32 item; }
                optional group avro (LIST) { repeated group array { required int32 x; } }
                required group hive (LIST) { repeated group bag { optional int32 array_element; } }
                optional group old (MAP_KEY_VALUE) { repeated group map { required binary key (UTF8); optional int32 value; } }""";
        Path original = write(fields, WriterVersion.PARQUET_1_0, 2, (row, id) -> {
            Group hive = row.addGroup("hive");
            if (id == 0) {
                row.append("bare", 1).append("bare", 2);
                row.addGroup("two").append("item", 3).append("item", 4);
                row.addGroup("avro").addGroup("array").append("x", 5);
                hive.addGroup("bag");
                hive.addGroup("bag").append("array_element", 6);
                row.addGroup("old").addGroup("map").append("key", "k").append("value", 7);
            }
        });

        Tables.Table table = Tables.read(original);
        Path copy = Tables.write(table, folder.resolve("out.parquet"));

        assertThat(table.rows())
                .containsExactly(
                        List.of("[1,2]", "[3,4]", "[{\"x\":5}]", "[null,6]", "{\"k\":7}"),
                        Arrays.asList("[]", null, null, "[]", null));
        assertThat(DuckDb.query("SELECT to_json(COLUMNS(*)) FROM $file", copy)).isEqualTo(table.rows());
        assertThat(read(copy)).hasSize(2);
    }

    @Test
    void aStringThatIsNotUtf8SpoilsOnlyItsRow() throws Exception {
        Path file = write(
                "required int32 id; required binary s (UTF8);",
                WriterVersion.PARQUET_1_0,
                2,
                (row, id) -> row.append("id", id)
                        .append("s", Binary.fromConstantByteArray(new byte[] {id == 0 ? (byte) 0xF1 : (byte) 'n'})));

        try (RecordReader reader =
                Tables.open(file, Tables.describe(file, new ReadOptions()), 0, BitSet.valueOf(new long[] {3}), 0)) {
            assertThatThrownBy(() -> reader.next().read(1, new Value()))
                    .isInstanceOf(BadRowException.class)
                    .hasMessageContainingAll("column s", "UTF-8");
            assertThat(reader.rowText()).isEqualTo("0,");
            reader.next();
            assertThat(reader.rowText()).isEqualTo("1,n");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void refusesEncryptedFiles(boolean plainFooter) throws Exception {
        MessageType schema = MessageTypeParser.parseMessageType("message m { required int32 id; }");
        var encryption =
                FileEncryptionProperties.builder(new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16});
        Path file = folder.resolve("secret.parquet");
        try (var writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withEncryption((plainFooter ? encryption.withPlaintextFooter() : encryption).build())
                .build()) {
            writer.write(new SimpleGroup(schema).append("id", 1));
        }

        assertThatThrownBy(() -> Tables.read(file))
                .isInstanceOf(DataException.class)
                .hasMessageStartingWith("secret.parquet: is encrypted");
    }

    @ParameterizedTest
    @EnumSource(WriterVersion.class)
    void pagesAndValuesArePassedOverToReachARow(WriterVersion version) throws Exception {
        String fields =
                "required int32 id; optional int64 n; optional binary b; repeated int32 list; optional boolean even;";
        Path file = write(fields, version, 3000, (row, id) -> {
            row.append("id", id).append("b", "b".repeat(id % 50 * (id % 7)));
            if (id % 3 > 0) {
                row.append("n", id * 7L).append("even", id % 2 == 0);
            }
        });
        List<Integer> ids = List.of(1, 99, 100, 1777, 2999);
        Path wanted = Files.writeString(folder.resolve("wanted.csv"), "id\n1\n99\n100\n1777\n2999\n");
        Path out = folder.resolve("out.parquet");

        Join.of(Table.of(file), Table.of(wanted))
                .on("id")
                .kind(JoinKind.SEMI)
                .to(Output.of(out))
                .run();

        assertThat(Tables.read(out).rows())
                .isEqualTo(ids.stream().map(Tables.read(file).rows()::get).toList());
    }

    private Path write(String fields, WriterVersion version, int rows, ObjIntConsumer<Group> fill) throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("message m {" + fields + "}");
        Path file = folder.resolve("in.parquet");
        // Small dictionaries make a chunk change its encoding midway.
        try (var writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withWriterVersion(version)
                .withCompressionCodec(CompressionCodecName.SNAPPY)
                .withPageRowCountLimit(100)
                .withDictionaryPageSize(1000)
                .build()) {
            for (int id = 0; id < rows; id++) {
                Group row = new SimpleGroup(schema);
                fill.accept(row, id);
                writer.write(row);
            }
        }
        return file;
    }

    /** Each row as the library prints it. */
    private static List<String> read(Path file) throws IOException {
        List<String> rows = new ArrayList<>();
        try (ParquetReader<Group> reader = ParquetReader.builder(
                        new GroupReadSupport(), new org.apache.hadoop.fs.Path(file.toUri()))
                .usePageChecksumVerification(true)
                .build()) {
            for (Group row = reader.read(); row != null; row = reader.read()) {
                rows.add(row.toString());
            }
        }
        return rows;
    }
}

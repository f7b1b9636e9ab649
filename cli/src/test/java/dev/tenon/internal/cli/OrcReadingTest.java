package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Random;
import java.util.TimeZone;
import java.util.function.ObjIntConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.orc.CompressionKind;
import org.apache.orc.EncryptionAlgorithm;
import org.apache.orc.InMemoryKeystore;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.UnionColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Files that the library writes as Hive and Spark have it write them. */
@Isolated("one test changes the default time zone")
class OrcReadingTest {
    @TempDir
    Path folder;

    private static OrcFile.WriterOptions options(String schema) throws IOException {
        Configuration settings = new Configuration(false);
        RawLocalFileSystem files = new RawLocalFileSystem();
        files.initialize(files.getUri(), settings);
        return OrcFile.writerOptions(settings)
                .fileSystem(files)
                .useUTCTimestamp(true)
                .setSchema(TypeDescription.fromString(schema));
    }

    private static Path write(Path file, OrcFile.WriterOptions options, int rows, ObjIntConsumer<ColumnVector[]> fill)
            throws IOException {
        VectorizedRowBatch batch = options.getSchema().createRowBatch(1);
        try (Writer writer = OrcFile.createWriter(new org.apache.hadoop.fs.Path(file.toUri()), options)) {
            for (int row = 0; row < rows; row++) {
                batch.reset();
                fill.accept(batch.cols, row);
                batch.size = 1;
                writer.addRowBatch(batch);
            }
        }
        return file;
    }

    private static void set(ColumnVector vector, long number) {
        ((LongColumnVector) vector).vector[0] = number;
    }

    private static void set(ColumnVector vector, String latin1) {
        ((BytesColumnVector) vector).setVal(0, latin1.getBytes(ISO_8859_1));
    }

    /** One plain timestamp, of which nothing says that it has fewer than nine places. */
    static Path withoutNotes(String time, Path file) throws IOException {
        Timestamp stored = Timestamp.from(Instant.parse(time.replace(' ', 'T') + "Z"));
        return write(
                file, options("struct<ts:timestamp>"), 1, (row, id) -> ((TimestampColumnVector) row[0]).set(0, stored));
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "ZLIB", "LZO", "LZ4"})
    void stripesLargerThanTheirReadersMemoryGiveEveryRowInOrder(CompressionKind codec) throws IOException {
        OrcFile.WriterOptions options = options("struct<id:bigint,text:string>")
                .compress(codec)
                .bufferSize(20_000)
                .stripeSize(2 << 20);
        Random random = new Random(1);
        StringBuilder expected = new StringBuilder("line,id,text\n");
        Path file = write(folder.resolve("a.orc"), options, 11_000, (row, id) -> {
            String text = new BigInteger(2000, random).toString(32);
            set(row[0], id);
            set(row[1], text);
            expected.append(id + 1)
                    .append(',')
                    .append(id)
                    .append(',')
                    .append(text)
                    .append('\n');
        });

        assertThat(Lake.query("select line_number(t) as line, * from t", file, "--memory", "128m", "--threads", "8"))
                .isEqualTo(expected.toString());
        assertThat(Lake.query("select * from t", file, "--explain")).containsPattern("stripes\\W+[2-9]");
    }

    @Test
    void theOldCalendarGivesTheDatesThatItsWriterShowed() throws IOException {
        Path file = write(folder.resolve("a.orc"), options("struct<day:date>"), 1, (row, id) -> set(row[0], -719_164));

        assertThat(Lake.jsonOf(file)).isEqualTo("{\"day\":\"0001-01-01\"}\n");
    }

    @Test
    void theLastTimestampAndItsNanosecondsReachParquet() throws IOException {
        Path file = withoutNotes("9999-12-31 23:59:59.999999999", folder.resolve("a.orc"));

        assertThat(Lake.jsonOf(Lake.copy(file, "a.parquet"))).isEqualTo("{\"ts\":\"9999-12-31T23:59:59.999999999\"}\n");
    }

    @Test
    void aWallClockOfAnotherZoneStaysLocalAndWideInACopy() throws IOException {
        TimeZone own = TimeZone.getDefault();
        Path file = folder.resolve("a.orc");
        TimeZone.setDefault(TimeZone.getTimeZone("America/Los_Angeles"));
        try {
            Timestamp last = Timestamp.valueOf("9999-12-31 23:59:59");
            write(
                    file,
                    options("struct<ts:timestamp>").useUTCTimestamp(false),
                    1,
                    (row, id) -> ((TimestampColumnVector) row[0]).set(0, last));
        } finally {
            TimeZone.setDefault(own);
        }

        Path copy = Lake.copy(file, "b.orc");

        assertThat(Lake.jsonOf(Lake.copy(copy, "c.parquet"))).isEqualTo("{\"ts\":\"9999-12-31T23:59:59\"}\n");
    }

    @Test
    void aUnionIsItsBranchAndSparksLocalTimestampIsOne() throws IOException {
        OrcFile.WriterOptions options = options("struct<u:uniontype<int,char(3)>,local:bigint>");
        options.getSchema().findSubtype("local").setAttribute("spark.sql.catalyst.type", "timestamp_ntz");
        Path file = write(folder.resolve("a.orc"), options, 2, (row, id) -> {
            UnionColumnVector union = (UnionColumnVector) row[0];
            union.tags[0] = id;
            set(union.fields[0], 7);
            set(union.fields[1], "7");
            set(row[1], id - 1);
        });

        assertThat(Lake.jsonOf(file)).isEqualTo("""
                {"u":7,"local":"1969-12-31T23:59:59.999999"}
                {"u":"7","local":"1970-01-01T00:00:00"}
                """);
    }

    @Test
    void aStringThatIsNotUtf8IsABadRowOnlyIfItsColumnIsRead() throws IOException {
        Path file = write(folder.resolve("a.orc"), options("struct<id:int,text:string>"), 3, (row, id) -> {
            set(row[0], id);
            set(row[1], id == 1 ? "ñ" : "n");
        });
        Path rejects = folder.resolve("rejects.csv");

        assertThat(Lake.refusalOf(file)).contains("row 2", "in column text", "UTF-8");
        assertThat(Lake.query("select id from t", file)).isEqualTo("id\n0\n1\n2\n");
        assertThat(Lake.query("select * from t", file, "--rejects", rejects.toString()))
                .isEqualTo("id,text\n0,n\n2,n\n");
        assertThat(rejects).content().contains("a.orc,2,");
    }

    @Test
    void aPartWithNoColumnsIsPassedOver() throws IOException {
        write(folder.resolve("part-0.orc"), options("struct<>"), 0, (row, id) -> {});
        write(folder.resolve("part-1.orc"), options("struct<id:int>"), 1, (row, id) -> set(row[0], 5));

        assertThat(Lake.jsonOf(folder)).isEqualTo("{\"id\":5}\n");
    }

    @Test
    void aFileOfAnAcidTableIsRefusedEvenAlone() throws IOException {
        String events =
                "struct<operation:int,originalTransaction:bigint,bucket:int,rowId:bigint,currentTransaction:bigint,row:struct<id:int>>";

        assertThat(Lake.refusalOf(write(folder.resolve("bucket_00000"), options(events), 1, (row, id) -> {})))
                .contains("Hive ACID");
    }

    @Test
    void encryptedColumnsAreRefusedAndNotReadAsNull() throws IOException {
        InMemoryKeystore keys = new InMemoryKeystore().addKey("key", EncryptionAlgorithm.AES_CTR_128, new byte[16]);
        OrcFile.WriterOptions options =
                options("struct<id:int>").setKeyProvider(keys).encrypt("key:id");

        assertThat(Lake.refusalOf(write(folder.resolve("a.orc"), options, 1, (row, id) -> set(row[0], 5))))
                .contains("encrypted");
    }
}

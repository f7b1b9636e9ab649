package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.option.ReadOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.parquet.format.CompressionCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Options, and files that cannot be read. */
class ReadingTest {
    @TempDir
    Path folder;

    @Test
    void appliesNullsAndNames() throws Exception {
        Path file = DuckDb.write("FROM (VALUES ('NA', -999), ('', 1))", folder.resolve("in.parquet"), "");
        ReadOptions options = new ReadOptions();
        options.nulls = List.of("NA", "-999");
        options.names = List.of("x", "y");

        Tables.Table table = Tables.read(file, options, 0);

        assertThat(Column.namesOf(table.columns())).containsExactly("x", "y");
        assertThat(table.rows()).containsExactly(Arrays.asList(null, null), List.of("", "1"));
        options.names = List.of("x");
        assertThatThrownBy(() -> Tables.describe(file, options))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--names");
    }

    @Test
    void leavesUnwantedColumnsUnread() throws Exception {
        Path file = DuckDb.write("SELECT [1, 2] AS a, 'kept' AS b", folder.resolve("in.parquet"), "");
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 4, 12, (byte) 0);
        Files.write(file, bytes);

        try (RecordReader reader =
                Tables.open(file, Tables.describe(file, new ReadOptions()), 0, BitSet.valueOf(new long[] {2}), 0)) {
            reader.next();
            assertThat(reader.rowText()).isEqualTo(",kept");
            assertThat(reader.next()).isNull();
        }
        assertThatThrownBy(() -> Tables.read(file))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("in.parquet: is damaged", "column a");
    }

    @Test
    void readsTheWithdrawnLz4CodecFramedOrBare() throws Exception {
        // A block of five literals, and a frame of two such blocks.
        String block = "50" + "68656c6c6f";
        for (String stored : List.of("a0" + "68656c6c6f".repeat(2), "0000000a" + ("00000006" + block).repeat(2))) {
            byte[] bytes = HexFormat.of().parseHex(stored);
            byte[] page = new byte[10];
            PageCodecs.decompress(CompressionCodec.LZ4, bytes, 0, bytes.length, page, page.length);
            assertThat(page).asString(UTF_8).isEqualTo("hellohello");
        }
    }

    @Test
    void contentCanBeSentToTasks() throws Exception {
        Path file = DuckDb.write("SELECT [DATE '2024-01-01'] AS a, 1.5 AS b", folder.resolve("in.parquet"), "");
        RecordContent content = Tables.describe(file, new ReadOptions());

        assertThat(SerializationUtils.roundtrip(content)).isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource({
        "'', is empty",
        "'k,a', is not a Parquet file",
        "PAR1, is cut short",
        "PAR1 and some pages, is cut short",
        "PAR1 long PAR1, is damaged"
    })
    void namesWhatIsWrongWithAFile(String content, String reason) throws Exception {
        Path file = Files.writeString(folder.resolve("bad.parquet"), content);

        assertThatThrownBy(() -> Tables.read(file))
                .isInstanceOf(DataException.class)
                .hasMessageStartingWith("bad.parquet: " + reason);
    }

    @Test
    void damageIsAlwaysAClearErrorAndChecksumsKeepItFromValues() throws Exception {
        String rows =
                "SELECT range AS id, 'w' || range % 3 AS word, [range, NULL] AS list, range / 4 AS share FROM range(40)";
        Path theirs =
                DuckDb.write(rows, folder.resolve("theirs.parquet"), "PARQUET_VERSION v2, COMPRESSION uncompressed");
        Tables.Table table = Tables.read(theirs);
        Path ours = Tables.write(table, folder.resolve("ours.parquet"));
        Path damaged = folder.resolve("damaged.parquet");
        int refused = 0;
        for (Path file : List.of(theirs, ours)) {
            byte[] sound = Files.readAllBytes(file);
            int footerStart = sound.length - Long.BYTES - Bytes.getInt(sound, sound.length - Long.BYTES);
            for (int at = 0; at < sound.length; at++) {
                byte[] bytes = sound.clone();
                bytes[at] = (byte) (bytes[at] ^ 1 << at % Byte.SIZE);
                try {
                    Tables.Table read = Tables.read(Files.write(damaged, bytes));
                    if (file.equals(ours) && at < footerStart) {
                        assertThat(read).as("byte " + at).isEqualTo(table);
                    }
                } catch (DataException e) {
                    assertThat(e).hasMessageStartingWith("damaged.parquet: ");
                    refused++;
                } catch (BadRowException e) {
                    assertThat(e).hasMessageContaining("UTF-8");
                }
            }
        }
        assertThat(refused).isGreaterThan(500);
    }
}

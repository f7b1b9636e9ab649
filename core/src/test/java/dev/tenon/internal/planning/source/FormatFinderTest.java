package dev.tenon.internal.planning.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.FileType;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.option.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatFinderTest {
    @TempDir
    Path folder;

    /** Each file holds the bytes in hexadecimal, and then the text. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            x.CSV,     '',       id,         ,     CSV
            x.tab,     '',       id,         ,     TSV
            x.ndjson,  '',       {},         ,     JSONL
            x.txt,     '',       id,         ,
            x.csv,     '',       id,         HIVE, HIVE
            x.parq,    '',       damaged,    ,     PARQUET
            x.csv,     5041523115, '',       ,     PARQUET
            x,         '',       PAR1..PAR1, ,     PARQUET
            x,         '',       PAR1..PAR1, CSV,  CSV
            x.csv,     '',       PAR1 PAR2,  ,     CSV
            x.csv,     '',       ORCID ORC,  ,     CSV
            x,         4f626a01, name,       HIVE, HIVE
            x.orc,     '',       damaged,    ,     ORC
            x,         '',       ORC..ORC.,  ,     ORC
            x.csv,     4f626a01, '',         ,     AVRO
            x.xlsm,    504b0304, '',         ,     XLSX
            x.zip,     504b0304, '',         XLSX, XLSX
            """)
    void finds(String name, String hex, String text, @Nullable Format given, @Nullable Format expected)
            throws IOException {
        assertThat(find(name, hex, text, given)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            x.xlsx, d0cf11e0,   '',        ,    an .xls or encrypted workbook
            x.ods,  504b0304,   '',        ,    an OpenDocument spreadsheet
            x.csv,  504b0304,   '',        ,    a zip archive
            x.xlsx, 504b0304,   '',        CSV, a zip archive
            x.csv,  1f8b,       '',        ,    compressed. Give it the extension
            x,      '',         BZh91AY&,  CSV, compressed. Give it the extension
            x,      28b52ffd,   '',        ,    compressed. Give it the extension
            x,      fd377a585a, '',        ,    compressed. Give it the extension
            x,      04224d18,   '',        ,    compressed with LZ4
            x,      53455106,   '',        ,    a Hadoop SequenceFile
            """)
    void refuses(String name, String hex, String text, @Nullable Format given, String expected) {
        assertThatThrownBy(() -> find(name, hex, text, given))
                .isInstanceOf(UsageException.class)
                .hasMessageStartingWith(name + " is " + expected);
    }

    @Test
    void everyFormatAndCompressionIsDeclaredOnce() {
        assertThat(FileTypes.all().stream().map(FileType::format).filter(format -> format != null))
                .containsExactlyInAnyOrder(Format.values());
        for (Compression compression : Compression.values()) {
            assertThat(FileNames.compressionOf("x.csv" + FileNames.suffixOf(compression)))
                    .isEqualTo(compression);
        }
    }

    private @Nullable Format find(String name, String hex, String text, @Nullable Format given) throws IOException {
        String content = new String(HexFormat.of().parseHex(hex), ISO_8859_1) + text;
        Path path = Files.writeString(folder.resolve(name), content, ISO_8859_1);
        ReadOptions options = new ReadOptions();
        options.format = given;
        Inputs inputs = new Inputs(Storages.only(new LocalStorage()), folder, 1 << 20, new Control());
        return FormatFinder.find(
                new InputFile(name, path.toString(), content.length(), Compression.NONE), options, inputs);
    }
}

package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.internal.format.Tables;
import dev.tenon.internal.format.Tables.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonReadingTest {
    @TempDir
    Path folder;

    private final Tables tables = new Tables();

    /** Single quotes stand for double ones. */
    private Table read(String name, String json) throws IOException {
        return read(name, json.replace('\'', '"').getBytes(UTF_8));
    }

    private Table read(String name, byte[] bytes) throws IOException {
        return tables.read(Files.write(folder.resolve(name), bytes));
    }

    @Test
    void columnsAreAllKeysAndValuesKeepTheirSpelling() throws IOException {
        Table table = read("t.jsonl", """
                {'k': 1, 'tags': [1.10, {'é😀': 'a\\n', 'n': NaN}, null], 'odd': 'x'}
                {'price': 2.50, 'k': -0, 'ok': true, 'odd': 1E+2, 'none': null, 'far': -Infinity}
                """);
        assertThat(table.names()).containsExactly("k", "tags", "odd", "price", "ok", "none", "far");
        assertThat(table.types())
                .containsExactly("INT", "NESTED", "MIXED", "DECIMAL(18,2)", "BOOLEAN", "TEXT", "DOUBLE");
        assertThat(table.rows())
                .containsExactly(
                        List.of(
                                "number:1",
                                "nested:[1.10,{\"é😀\":\"a\\n\",\"n\":\"NaN\"},null]",
                                "text:x",
                                "null:",
                                "null:",
                                "null:",
                                "null:"),
                        List.of(
                                "number:-0",
                                "null:",
                                "number:1E+2",
                                "number:2.50",
                                "boolean:true",
                                "null:",
                                "number:-Infinity"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'k':1}\n{'k':2}\n",
                "\uFEFF{'k':1}\r\n\r\n  \r\n {'k':2} ",
                "{'k':1}\r{'k':2}\r",
                "[{'k':1},{'k':2}]",
                "\uFEFF\n[\n  {\n    'k': 1\n  },\n  {\n    'k': 2\n  }\n]\n",
                "{\n  'k': 1\n}\n{\n  'k': 2\n}\n",
                "[{'k':1}]\n[]\n[{'k':2}]\n",
                "\uFEFF{'k':1}\n\uFEFF{'k':2}\n"
            })
    void everyLayoutGivesTheSameRowsUnderEitherName(String json) throws IOException {
        for (String name : List.of("t.json", "t.jsonl")) {
            Table table = read(name, json);
            assertThat(table.column(0)).containsExactly("number:1", "number:2");
            assertThat(table.bad()).isEmpty();
            assertThat(table.places()).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void aSingleObjectIsOneRow() throws IOException {
        assertThat(read("t.json", "{'k':1,\n'a':{}}").rows()).containsExactly(List.of("number:1", "nested:{}"));
        assertThat(read("t.json", "[]").rows()).isEmpty();
    }

    @Test
    void aBadLineCostsOnlyItselfAndAddsNoColumn() throws IOException {
        Table table = read("t.jsonl", """
                {'cut':'sho
                {'k':1}

                {'twice':1,'twice':2}
                [1]
                {'more':1},
                {'k':'\\ud83d'}
                {'\\ud83d':1}
                {'k':['\\ude00']}
                {'k':01}
                {'k':
                {'k':'\\ud83d\\ude00'}
                """);
        assertThat(table.names()).containsExactly("k");
        assertThat(table.column(0)).containsExactly("number:1", "text:😀");
        assertThat(table.places()).containsExactly(2L, 12L);
        assertThat(table.skipped()).isEqualTo(1);
        assertThat(table.bad())
                .zipSatisfy(
                        List.of(
                                "1: .*ends in the middle.*: \\{\"cut\":\"sho",
                                "4: .*\"twice\" twice.*",
                                "5: .*not a JSON object.*",
                                "6: .*goes on after.*",
                                "7: .*D83D.*",
                                "8: .*surrogate.*",
                                "9: .*DE00.*",
                                "10: .*not valid.*",
                                "11: .*ends in the middle.*"),
                        (found, pattern) -> assertThat(found).matches(pattern));
    }

    @Test
    void aBadElementOfAnArrayIsRejectedWithItsText() throws IOException {
        String padding = "x".repeat(30_000);
        Table table = read("t.json", "[{'k':1},\n'text',\n[[2]],\n7,\n{'a':1,'a':['" + padding + "']},\n{'k':2}]");
        assertThat(table.rows()).containsExactly(List.of("number:1"), List.of("number:2"));
        assertThat(table.bad())
                .zipSatisfy(
                        List.of(
                                "2: .*: \"text\"",
                                "3: .*: \\[\\[2]]",
                                "4: .*: 7",
                                "5: .*: \\{\"a\":1,\"a\":\\[\"x{30000}\"]}"),
                        (found, pattern) -> assertThat(found).matches(pattern));
    }

    @Test
    void recordsOnOneLineAreNumbered() throws IOException {
        Table table = read("t.json", "[{'k':1},2,{'k':3}]");
        assertThat(table.content().hasLines()).isFalse();
        assertThat(table.places()).containsExactly(1L, 3L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            t.json  | [{'k':1},~{'k':2}        | t.json, line 2: .*ends in the middle.*
            t.json  | [{'k':1},~{'k':2},~]     | t.json, line 3: .*not valid.*
            t.json  | [{'k':1}]~oops           | t.json, line 2: .*oops.*
            t.json  | [~{'k':“a”}]             | t.json, line 2: .*JSON is not valid.*
            t.json  | [~// note~]              | t.json, line 2: .*comment\\?
            t.jsonl | k,a~1,p                  | t.jsonl, line 1: .*not a JSON object.*
            """)
    void brokenJsonNamesItsLine(String name, String json, String message) {
        assertThatThrownBy(() -> read(name, json.replace('~', '\n')))
                .isInstanceOf(DataException.class)
                .hasMessageMatching(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"k\":\"a\"}\n{\"k\":\"señal\"}", "[{\"k\":\"a\"},\n{\"k\":\"señal\"}]"})
    void encodingsAreGivenOrMarked(String json) throws IOException {
        assertThat(read("t.json", ("\uFEFF" + json).getBytes(UTF_16LE)).column(0))
                .endsWith("text:señal");
        tables.options.encoding = ISO_8859_1;
        assertThat(read("t.json", json.getBytes(ISO_8859_1)).column(0)).endsWith("text:señal");
    }

    /** The second is an overlong NUL, and the third an encoded surrogate. */
    @ParameterizedTest
    @ValueSource(strings = {"f161", "c080", "eda080"})
    void invalidBytesNameTheOption(String hex) throws IOException {
        String second = "{\"k\":\"" + new String(HexFormat.of().parseHex(hex), ISO_8859_1) + "\"}";
        assertThat(read("t.jsonl", ("{\"k\":1}\n" + second).getBytes(ISO_8859_1))
                        .bad())
                .singleElement()
                .asString()
                .startsWith("2: ")
                .contains("--encoding");
        assertThatThrownBy(() -> read("t.json", ("[\n" + second + "]").getBytes(ISO_8859_1)))
                .hasMessageContainingAll("line 2", "--encoding");
    }

    @Test
    void skipAndNullApply() throws IOException {
        tables.options.skipLines = 2;
        tables.options.nulls = List.of("-999", "NA");
        for (String records : List.of("{'k':-999,'a':'NA','b':['NA']}", "[{'k':-999,'a':'NA','b':['NA']}]")) {
            Table table = read("t.json", "title\r\nnote\r" + records);
            assertThat(table.rows()).containsExactly(List.of("null:", "null:", "nested:[\"NA\"]"));
            assertThat(table.places()).containsExactly(3L);
            assertThat(table.skipped()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'k':1}\n%s\n", "[{'k':1},\n%s]"})
    void limitsAreRefusals(String layout) throws IOException {
        String deepest = "[".repeat(998) + "]".repeat(998);
        assertThat(read("t.json", layout.formatted("{'k':" + deepest + "}")).column(0))
                .endsWith("nested:" + deepest);
        assertThatThrownBy(() -> read("t.json", layout.formatted("{'k':" + "[".repeat(5_000))))
                .hasMessageContainingAll("t.json, line 2", "1,000 levels");
        assertThatThrownBy(() -> read("t.json", layout.formatted("{'k':'" + "x".repeat(2 << 20) + "'}")))
                .hasMessageContainingAll("t.json, line 2", "--memory");
        String wide = IntStream.range(0, 65_536)
                .mapToObj(key -> "'" + key + "':0")
                .collect(Collectors.joining(",", "{", "}"));
        assertThatThrownBy(() -> read("t.json", layout.formatted(wide))).hasMessageContainingAll("line 2", "65,536");
    }

    @Test
    void aLargeFileIsReadInPartsWithTheSameResult() throws IOException {
        StringBuilder json = new StringBuilder();
        for (int line = 1; line <= 60_000; line++) {
            String rare = line % 25_000 == 0 ? ",'late" + line + "':1.5" : "";
            json.append(
                    line == 59_000
                            ? "broken"
                            : line % 1000 == 1
                                    ? ""
                                    : "{'k':" + line + ",'a':'" + "é".repeat(line % 70) + "'" + rare + "}");
            json.append(line % 3 == 0 ? "\r\n" : "\n");
        }
        Table table = read("t.jsonl", json.toString());
        assertThat(table.content().parts()).hasSizeGreaterThan(4);
        assertThat(table.names()).containsExactly("k", "a", "late25000", "late50000");
        assertThat(table.column(0))
                .hasSize(59_939)
                .isEqualTo(table.places().stream().map(line -> "number:" + line).toList());
        assertThat(table.bad()).singleElement().asString().startsWith("59000: ");

        Path packed = folder.resolve("t.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(folder.resolve("t.jsonl"), out);
        }
        Table whole = tables.read(packed);
        assertThat(whole.rows()).isEqualTo(table.rows());
        assertThat(whole.types()).isEqualTo(table.types());
        assertThat(whole.skipped()).isEqualTo(table.skipped()).isEqualTo(60);

        assertThatThrownBy(() -> read("t.jsonl", json + "{'k':" + "[".repeat(2_000)))
                .hasMessageContaining("line 60001");
    }

    @Test
    void veryLongLinesAreReadByOneWorker() throws IOException {
        tables.maxRowBytes = 4 << 20;
        String usual = ("{'k':2,'a':'" + "x".repeat(1_000) + "'}\n").repeat(1_100);
        String rows = usual + "{'k':1,'a':'" + "x".repeat(3 << 20) + "'}\n";
        Table table = read("t.jsonl", rows + rows + usual);
        assertThat(table.content().parts())
                .hasSizeGreaterThan(1)
                .filteredOn(part -> part.sizeBytes() > 3 << 20)
                .hasSize(1);
        assertThat(table.rows()).hasSize(3_302);
        assertThat(table.places()).endsWith(3_302L);
    }

    @Test
    void fieldsThatAreNotWantedDoNotDisturbTheOthers() throws IOException {
        tables.fields = BitSet.valueOf(new long[] {0b100});
        assertThat(read("t.jsonl", "{'a':'\\ud83d','b':{'k':[0]},'k':'yes'}").column(2))
                .containsExactly("text:yes");
    }
}

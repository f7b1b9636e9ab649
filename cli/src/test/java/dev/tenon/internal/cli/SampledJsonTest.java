package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.Format;
import dev.tenon.Join;
import dev.tenon.Output;
import dev.tenon.Table;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.run.RequestRunner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.input.BoundedInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A large file whose last row is unlike the sample. Output to a stream, which is never planned on a guess, is the oracle. */
class SampledJsonTest {
    private static final int ROWS = 30_000;

    @TempDir
    Path folder;

    private Path right;
    private Path out;

    @BeforeEach
    void writeRightTable() throws IOException {
        right = Files.writeString(folder.resolve("r.csv"), "k,note\n07,seven\n");
        out = folder.resolve("out.jsonl");
    }

    /** Single quotes stand for double ones. */
    private Path left(String name, String lastRow) throws IOException {
        List<String> rows = new ArrayList<>();
        for (int row = 1; row < ROWS; row++) {
            rows.add("{'k':" + (row + 6) + ",'n':1,'none':null,'pad':'" + "x".repeat(50) + "'}");
        }
        rows.add(lastRow);
        String text = name.endsWith(".json") ? "[" + String.join(",\n", rows) + "]" : String.join("\n", rows);
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            l.jsonl | {'k':7,'late':1}   |                    | 2 | 'late':null
            l.json  | {'k':7,'late':1}   |                    | 2 | 'late':null
            l.jsonl | {'k':'07'}         |                    | 1 | 'k':'07'
            l.json  | {'k':'07'}         |                    | 1 | 'k':'07'
            l.jsonl | {'k':7,'n':'text'} |                    | 2 | 'n':'text'
            l.jsonl | {'k':7,'late':1}   | late               | 2 | {'late':1}
            l.jsonl | {'k':7,'n':2.5}    | x=cast(n as int)   | 2 | {'x':1}
            l.jsonl | {'k':7,'none':5}   | x=coalesce(none,n) | 2 | {'x':5}
            l.jsonl | {'k':7}            | x=line_number(l)   | 2 | {'x':30000}
            """)
    void theResultDoesNotDependOnTheSample(String name, String lastRow, String select, int rows, String expected)
            throws IOException {
        Join join = Join.of(Table.of(left(name, lastRow)), Table.of(right)).on("k");
        join = select == null ? join : join.select(select);
        ByteArrayOutputStream exact = new ByteArrayOutputStream();
        Path summary = folder.resolve("summary.txt");

        assertThat(join.to(Output.of(out))
                        .summaryFile(summary.toString(), result -> "" + result.rowsWritten())
                        .run()
                        .tables())
                .isEqualTo(join.to(Output.of(exact).format(Format.JSONL)).run().tables());
        assertThat(out).hasBinaryContent(exact.toByteArray());
        assertThat(Files.readString(out)).hasLineCount(rows).contains(expected.replace('\'', '"'));
        assertThat(summary).hasContent("" + rows);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).hasSize(4);
        }
    }

    @Test
    void aBadRowThatIsNeverWrittenNamesItsLine() throws IOException {
        Join join = Join.of(Table.of(left("l.jsonl", "{'k':1,'n':1,'n':2}")), Table.of(right))
                .on("k")
                .to(Output.of(out));
        assertThatThrownBy(join::run).isInstanceOf(DataException.class).hasMessageContainingAll("line 30000", "twice");
        assertThat(out).doesNotExist();
    }

    @Test
    void aFileIsReadOnceThoughAColumnThatIsOnlyCopiedChangesItsType() throws IOException {
        Path left = left("l.json", "{'k':7,'n':'text'}");
        // With every row matched, no hint looks at the file again.
        Files.writeString(
                right,
                IntStream.range(7, ROWS + 6).mapToObj(key -> key + "\n").collect(Collectors.joining("", "k\n", "")));
        List<BoundedInputStream> opened = new ArrayList<>();
        Storage local = new LocalStorage();
        Request request = new Request();
        request.resources.seams.localStorage = (Storage) Proxy.newProxyInstance(
                Storage.class.getClassLoader(), new Class<?>[] {Storage.class}, (proxy, method, arguments) -> {
                    Object result = method.invoke(local, arguments);
                    if (result instanceof InputStream stream) {
                        opened.add(BoundedInputStream.builder()
                                .setInputStream(stream)
                                .get());
                        return opened.get(opened.size() - 1);
                    }
                    return result;
                });
        request.tables = List.of(options(left), options(right));
        request.keys = List.of("k");
        request.output.path = out.toString();

        assertThat(new RequestRunner(request).run(null).rowsWritten()).isEqualTo(ROWS);
        assertThat(opened.stream().mapToLong(BoundedInputStream::getCount).sum())
                .isBetween(Files.size(left), Files.size(left) * 3 / 2);
    }

    @Test
    void theRowLimitCountsARowAsItsFileHasIt() throws IOException {
        String row = "{\"k\":7,\"v\":[" + "\"\",".repeat(1_000) + "0]}";
        Path left = Files.writeString(folder.resolve("l.jsonl"), row);
        Join join = Join.of(Table.of(left), Table.of(right)).on("k").to(Output.of(folder.resolve("out.csv")));
        assertThat(join.rowLimit(row.length()).run().rowsWritten()).isEqualTo(1);
        assertThatThrownBy(join.rowLimit(row.length() - 1)::run).hasMessageContainingAll("line 1", "--memory");
    }

    private static ReadOptions options(Path path) {
        ReadOptions options = new ReadOptions();
        options.path = path.toString();
        return options;
    }
}

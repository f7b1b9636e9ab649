package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.text.TextStyle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextForPeopleTest {
    private static final FormatProvider.Writing WRITING =
            new FormatProvider.Writing(1, 1 << 20, () -> Path.of("unused"));

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private static OutputFormat format(Format format) {
        List<Column> columns = List.of(new Column("a", DataType.TEXT), new Column("b", DataType.TEXT));
        return new OutputFormat(format, columns, true, TextStyle.csv(), false, null, "UTF-8", false);
    }

    private String write(TableWriter writer, List<String> values, int rowsOfBlock) throws IOException {
        out.reset();
        UnaryOperator<Block> encoder = writer.newEncoder();
        for (int from = 0; from < values.size(); from += rowsOfBlock) {
            Block block = new Block();
            for (String value : values.subList(from, Math.min(values.size(), from + rowsOfBlock))) {
                int row = Row.beginWithoutKey(block);
                Row.appendSlot(block, Value.of(Kind.TEXT, value));
                Row.appendSlot(block, Value.of(Kind.TEXT, "x"));
                Row.end(block, row, 0);
            }
            Block encoded = encoder.apply(block);
            writer.write(encoded);
            encoded.clear();
        }
        writer.finish();
        return out.toString(UTF_8);
    }

    @Test
    void aTableIsPaddedAlikeInAnyBlocks() throws IOException {
        List<String> values = IntStream.range(0, 40_000)
                .mapToObj(row -> "v".repeat(40 + row / 1000))
                .toList();
        String inOneBlock = write(TableWriters.open(format(Format.TABLE), out, WRITING), values, values.size());
        assertThat(inOneBlock.lines().map(String::length).distinct().count()).isBetween(2L, 39L);
        assertThat(inOneBlock.equals(write(TableWriters.open(format(Format.TABLE), out, WRITING), values, 777)))
                .isTrue();
    }

    @Test
    void onlyATerminalGetsEscapes() throws IOException {
        List<String> values = List.of("\033[2J\u009B\t😀", "a\r\nb");
        assertThat(write(TableWriters.open(format(Format.CSV), out, WRITING), values, 1))
                .isEqualTo("a,b\n\033[2J\u009B\t😀,x\n\"a\r\nb\",x\n");
        assertThat(write(TableWriters.openTerminal(format(Format.CSV), out, WRITING), values, 1))
                .isEqualTo("a,b\n\\u001b[2J\\u009b\t😀,x\n\"a\\r\nb\",x\n");
        assertThatThrownBy(() -> TableWriters.openTerminal(format(Format.PARQUET), out, WRITING))
                .hasMessageContaining("terminal");
    }
}

package dev.tenon.internal.format.parquet;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.TextStyle;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads and writes files through the provider, as the engine does. A row is a list of texts and nulls. */
final class Tables {
    static final long PLENTY_BYTES = 64 << 20;

    private static final FormatProvider PARQUET = FormatProvider.load(Format.PARQUET);
    private static final int BLOCK_BYTES = 64 << 10;

    private Tables() {}

    record Table(List<Column> columns, List<List<String>> rows) {
        List<String> column(int index) {
            return rows.stream().map(row -> row.get(index)).collect(Collectors.toList());
        }
    }

    static RecordContent describe(Path file, ReadOptions options) throws IOException {
        return PARQUET.describe(
                Format.PARQUET,
                inputFile(file),
                new FormatProvider.Reading(options, new Wanted(), inputs(file), PLENTY_BYTES, 1 << 20, 1));
    }

    static RecordReader open(Path file, RecordContent content, int part, BitSet wanted, long memoryBytes)
            throws IOException {
        return content.open(inputFile(file), part, wanted, inputs(file), memoryBytes);
    }

    static Table read(Path file) throws IOException {
        return read(file, new ReadOptions(), PLENTY_BYTES);
    }

    static Table read(Path file, ReadOptions options, long memoryBytes) throws IOException {
        RecordContent content = describe(file, options);
        BitSet all = new BitSet();
        all.set(0, content.columns().size());
        List<List<String>> rows = new ArrayList<>();
        Value value = new Value();
        for (int part = 0; part < content.parts().size(); part++) {
            try (RecordReader reader = open(file, content, part, all, memoryBytes)) {
                for (Fields fields = reader.next(); fields != null; fields = reader.next()) {
                    List<String> row = new ArrayList<>();
                    for (int field = 0; field < fields.count(); field++) {
                        fields.read(field, value);
                        row.add(value.isNull() ? null : value.text());
                    }
                    rows.add(row);
                    if (reader.place() != rows.size()) {
                        throw new AssertionError("row " + rows.size() + " has place " + reader.place());
                    }
                }
            }
        }
        return new Table(content.columns(), rows);
    }

    static Table ofColumn(DataType type, List<String> values) {
        return new Table(
                List.of(new Column("c", type)),
                values.stream().map(Collections::singletonList).toList());
    }

    static Path write(Table table, Path file) throws IOException {
        return write(table, file, null, 2, PLENTY_BYTES);
    }

    static Path write(Table table, Path file, Compression compression, int threads, long memoryBytes)
            throws IOException {
        OutputFormat format = new OutputFormat(
                Format.PARQUET, table.columns, true, TextStyle.csv(), false, compression, "UTF-8", false);
        try (OutputStream out = Files.newOutputStream(file);
                TableWriter writer = PARQUET.newWriter(
                        format, out, new FormatProvider.Writing(threads, memoryBytes, inputs(file)::newTempFile))) {
            UnaryOperator<Block> encoder = writer.newEncoder();
            Block rows = new Block();
            for (List<String> texts : table.rows) {
                int row = Row.beginWithoutKey(rows);
                for (String text : texts) {
                    Row.appendSlot(rows, text == null ? new Value() : Value.of(Kind.TEXT, text));
                }
                Row.end(rows, row, 0);
                if (rows.length() > Math.min(BLOCK_BYTES, memoryBytes)) {
                    writer.write(encoder.apply(rows));
                    rows.clear();
                }
            }
            writer.write(encoder.apply(rows));
            writer.finish();
        }
        return file;
    }

    private static InputFile inputFile(Path file) throws IOException {
        return new InputFile(file.getFileName().toString(), file.toString(), Files.size(file), Compression.NONE);
    }

    private static Inputs inputs(Path file) {
        return new Inputs(Storages.only(new LocalStorage()), file.getParent(), PLENTY_BYTES, new Control());
    }
}

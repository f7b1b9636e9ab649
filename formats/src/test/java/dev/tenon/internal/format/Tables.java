package dev.tenon.internal.format;

import dev.tenon.Format;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.FileNames;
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
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;

/** Reads and writes through a format's plug-in, as the engine does. A value is spelled {@code kind:text}. */
public final class Tables {
    private static final List<String> KINDS =
            List.of("absent", "null", "text", "quoted", "number", "boolean", "temporal", "nested");

    public final ReadOptions options = new ReadOptions();
    public final Wanted wanted = new Wanted();
    public long memoryBytes = 16 << 20;
    public int maxRowBytes = 1 << 20;
    public int threads = 3;
    /** Null reads every field. */
    public BitSet fields;

    /** What was read. A bad row is {@code place: reason: text}. */
    public record Table(
            RecordContent content, List<List<String>> rows, List<Long> places, List<String> bad, long skipped) {
        public List<String> names() {
            return Column.namesOf(content.columns());
        }

        public List<String> types() {
            return content.columns().stream()
                    .map(Column::type)
                    .map(type -> type.base()
                            + (type.precision() > 0 ? "(" + type.precision() + "," + type.scale() + ")" : ""))
                    .toList();
        }

        public List<String> column(int index) {
            return rows.stream().map(row -> row.get(index)).toList();
        }
    }

    public Table read(Path path) throws IOException {
        String name = path.getFileName().toString();
        InputFile file = new InputFile(name, path.toString(), Files.size(path), FileNames.compressionOf(name));
        Inputs inputs = new Inputs(Storages.only(new LocalStorage()), path.getParent(), memoryBytes, new Control());
        Format format = FileNames.formatOf(name);
        FormatProvider.Reading reading =
                new FormatProvider.Reading(options, wanted, inputs, memoryBytes, maxRowBytes, threads);
        // A task on a cluster gets a copy.
        RecordContent content =
                SerializationUtils.clone(FormatProvider.load(format).describe(format, file, reading));
        BitSet all = new BitSet();
        all.set(0, content.columns().size());
        List<List<String>> rows = new ArrayList<>();
        List<Long> places = new ArrayList<>();
        List<String> bad = new ArrayList<>();
        long skipped = content.skippedRows();
        for (int part = 0; part < content.parts().size(); part++) {
            try (RecordReader reader = content.open(file, part, fields == null ? all : fields, inputs, memoryBytes)) {
                while (true) {
                    try {
                        Fields row = reader.next();
                        if (row == null) {
                            break;
                        }
                        rows.add(spell(row));
                        places.add(reader.place());
                    } catch (BadRowException e) {
                        bad.add(reader.place() + ": " + e.reason() + ": " + reader.rowText());
                    }
                }
                skipped += reader.skippedRows();
            }
        }
        return new Table(content, rows, places, bad, skipped);
    }

    private static List<String> spell(Fields row) {
        Value value = new Value();
        List<String> spelled = new ArrayList<>();
        for (int field = 0; field < row.count(); field++) {
            row.read(field, value);
            spelled.add(value.isNull() ? "null:" : KINDS.get(value.kind()) + ":" + value.text());
        }
        return spelled;
    }

    public static Value valueOf(String spelled) {
        int colon = spelled.indexOf(':');
        return Value.of(KINDS.indexOf(spelled.substring(0, colon)), spelled.substring(colon + 1));
    }

    public static List<Column> mixed(String... names) {
        return Stream.of(names)
                .map(name -> new Column(name, DataType.of(DataType.Base.MIXED)))
                .toList();
    }

    /** Writes in blocks of growing size, the first of them empty. */
    public static Path write(Path path, List<Column> columns, List<List<String>> rows) throws IOException {
        Format format = FileNames.formatOf(path.toString());
        OutputFormat output = new OutputFormat(format, columns, true, TextStyle.csv(), false, null, "UTF-8", false);
        Path temp = Files.createTempFile(path.getParent(), "rows", null);
        FormatProvider.Writing writing = new FormatProvider.Writing(2, 8 << 20, () -> temp);
        try (OutputStream out = Files.newOutputStream(path);
                TableWriter writer = FormatProvider.load(format).newWriter(output, out, writing)) {
            UnaryOperator<Block> encoder = writer.newEncoder();
            for (int from = 0, size = 0; from < rows.size(); from += size++) {
                Block block = new Block();
                for (List<String> values : rows.subList(from, Math.min(rows.size(), from + size))) {
                    int row = Row.beginWithoutKey(block);
                    values.forEach(value -> Row.appendSlot(block, valueOf(value)));
                    Row.end(block, row, 0);
                }
                Block encoded = encoder.apply(block);
                writer.write(encoded);
                encoded.clear();
            }
            writer.finish();
        }
        return path;
    }

    /** Seeded text that is rich in what formats must escape. */
    public static List<String> awkwardTexts() {
        List<String> pieces = List.of(
                "a", " ", "\"", "\\", "/", "\n", "\r", "\t", "\0", "\u001F", "\u007F", "\u0085", "é", "北", "😀",
                "\u2028", "\uFFFF", "<", "&", "]]>", "_", "_x0041", "_x005F_", "=1+1", "007", "$1");
        Random random = new Random(5);
        List<String> texts = new ArrayList<>(pieces);
        texts.add("");
        texts.add("é😀".repeat(9_000));
        while (texts.size() < 600) {
            texts.add(random.ints(1 + random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining()));
        }
        return texts;
    }
}

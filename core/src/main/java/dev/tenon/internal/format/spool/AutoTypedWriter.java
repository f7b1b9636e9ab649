package dev.tenon.internal.format.spool;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Does {@code --type auto} for Parquet and JSON: it looks at every row, and then hands them to the format's writer. */
public final class AutoTypedWriter implements TableWriter {
    private final OutputFormat format;
    private final OutputStream out;
    private final FormatProvider.Writing writing;
    private final FormatProvider provider;
    private final RowSpool spool;
    private final List<Spellings> spellings = new ArrayList<>();
    private final Value value = new Value();

    public AutoTypedWriter(OutputFormat format, OutputStream out, FormatProvider.Writing writing) {
        this.format = format;
        this.out = out;
        this.writing = writing;
        this.provider = FormatProvider.load(format.format());
        this.spool = new RowSpool(writing.tempFiles());
        format.columns()
                .forEach(column -> spellings.add(new Spellings(column.display().typing())));
    }

    @Override
    public void write(Block rows) throws IOException {
        byte[] bytes = rows.bytes();
        for (int row = 0; row < rows.length(); row += Row.length(bytes, row)) {
            int slot = Row.firstSlot(bytes, row);
            for (Spellings column : spellings) {
                value.setSlot(bytes, slot);
                column.add(value);
                slot = Row.nextSlot(bytes, slot);
            }
        }
        spool.add(rows);
    }

    @Override
    public void finish() throws IOException {
        List<Column> columns = new ArrayList<>();
        int[] newKinds = new int[spellings.size()];
        for (Column column : format.columns()) {
            DataType found = typeOf(spellings.get(columns.size()));
            boolean isTyped = found.base() != DataType.Base.TEXT;
            newKinds[columns.size()] = !isTyped ? Kind.TEXT : found.isNumber() ? Kind.NUMBER : Kind.TEMPORAL;
            columns.add(new Column(column.name(), isTyped ? found : column.type()));
        }
        try (TableWriter writer = provider.newWriter(format.withColumns(columns), out, writing)) {
            UnaryOperator<Block> encoder = writer.newEncoder();
            spool.replay(rows -> {
                retype(rows, newKinds);
                Block encoded = encoder.apply(rows);
                writer.write(encoded);
                encoded.clear();
            });
            writer.finish();
        }
    }

    /** In JSON each number has its own spelling, and a date is a string anyway. */
    private DataType typeOf(Spellings column) {
        if (!OutputFormat.isJson(format.format())) {
            return column.sharedType();
        }
        return column.areNumbers() ? DataType.of(DataType.Base.MIXED, DataType.Variety.NUMBERS) : DataType.TEXT;
    }

    private static void retype(Block rows, int[] newKinds) {
        byte[] bytes = rows.bytes();
        for (int row = 0; row < rows.length(); row += Row.length(bytes, row)) {
            int slot = Row.firstSlot(bytes, row);
            for (int kind : newKinds) {
                if (kind != Kind.TEXT && Row.slotKind(bytes, slot) > Kind.NULL) {
                    Row.setSlotKind(bytes, slot, Row.slotLength(bytes, slot) == 0 ? Kind.NULL : kind);
                }
                slot = Row.nextSlot(bytes, slot);
            }
        }
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}

package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.scan.BadRow;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.io.Inputs;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Rejected rows on their way to the driver, which alone can tell their lines. */
public final class BadRows {
    private static final int BLOCK_BYTES = 64 << 10;

    private final Lane file;
    private final Block rows = new Block();

    BadRows(Lane file) {
        this.file = file;
    }

    void add(BadRow bad) {
        int row = Row.beginWithoutKey(rows);
        for (String field : List.of(Integer.toString(bad.table()), bad.reason(), bad.text())) {
            Row.appendSlot(rows, Value.of(Kind.TEXT, field));
        }
        Row.end(rows, row, bad.rowId());
        if (rows.length() >= BLOCK_BYTES) {
            flush();
        }
    }

    void flush() {
        file.accept(rows);
        rows.clear();
    }

    public static void read(List<TaskFile> files, Inputs inputs, Consumer<BadRow> reader) {
        RowView slots = new RowView();
        Value value = new Value();
        IntFunction<String> field = slot -> {
            slots.read(slot, value);
            return value.text();
        };
        Lane lane = block -> {
            for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
                slots.pointAt(block.bytes(), row);
                reader.accept(new BadRow(
                        Integer.parseInt(field.apply(0)), Row.id(block.bytes(), row), field.apply(1), field.apply(2)));
            }
        };
        BlockFiles.feed(files, inputs).drain(List.of(lane));
    }
}

package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Parses a block of rows into a batch of {@link Segment}s, one column at a time. Each worker has its own. */
final class BatchEncoder implements UnaryOperator<Block> {
    private final List<OutputColumn> columns;
    private final List<Segment.Builder> builders = new ArrayList<>();
    private final @Nullable NestedParser[] nested;
    private final Block batch = new Block();

    /** For each row, its slot of the column that is next. */
    private int[] slots = new int[0];

    /** Where the text of each value of that column is. */
    private int[] starts = new int[0];

    private int[] ends = new int[0];

    BatchEncoder(List<OutputColumn> columns) {
        this.columns = columns;
        nested = new NestedParser[columns.size()];
        for (int index = 0; index < nested.length; index++) {
            OutputColumn column = columns.get(index);
            while (builders.size() < column.types().size()) {
                builders.add(new Segment.Builder());
            }
            nested[index] = column.field().form() == Field.Form.LEAF ? null : new NestedParser(column, builders);
        }
    }

    @Override
    public Block apply(Block rows) {
        byte[] bytes = rows.bytes();
        int count = rows.rows();
        findFirstSlots(bytes, count);
        batch.clear();
        for (int index = 0; index < nested.length; index++) {
            OutputColumn column = columns.get(index);
            NestedParser parser = nested[index];
            if (parser == null) {
                parseFlat(column, bytes, count);
            } else {
                parseNested(column, parser, bytes, count);
            }
            for (int leaf = 0; leaf < column.types().size(); leaf++) {
                builders.get(leaf).moveTo(batch);
            }
        }
        batch.addRows(count);
        return batch;
    }

    private void findFirstSlots(byte[] bytes, int count) {
        if (slots.length < count) {
            slots = new int[count + count / 2];
            starts = new int[slots.length];
            ends = new int[slots.length];
        }
        for (int index = 0, row = 0; index < count; index++, row += Row.length(bytes, row)) {
            slots[index] = Row.firstSlot(bytes, row);
        }
    }

    private void parseFlat(OutputColumn column, byte[] bytes, int count) {
        ValueType type = column.types().get(0);
        Segment.Builder builder = builders.get(0);
        builder.definitions.skip(count);
        byte[] definitions = builder.definitions.bytes();
        int values = 0;
        for (int row = 0; row < count; row++) {
            int slot = slots[row];
            int present = Row.slotKind(bytes, slot) > Kind.NULL ? 1 : 0;
            slots[row] = Row.nextSlot(bytes, slot);
            starts[values] = slot + Row.SLOT_HEADER_BYTES;
            ends[values] = slots[row];
            definitions[row] = (byte) present;
            values += present;
        }
        try {
            builder.addValues(type, bytes, starts, ends, values);
        } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
            refuseFirstUnfit(column, bytes, values);
            throw e;
        }
    }

    private void refuseFirstUnfit(OutputColumn column, byte[] bytes, int values) {
        for (int index = 0; index < values; index++) {
            try {
                column.types().get(0).parse(bytes, starts[index], ends[index], new Block());
            } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
                throw column.cannotHold(ValueType.string(bytes, starts[index], ends[index]), e);
            }
        }
    }

    private void parseNested(OutputColumn column, NestedParser parser, byte[] bytes, int count) {
        Value value = new Value();
        for (int row = 0; row < count; row++) {
            value.setSlot(bytes, slots[row]);
            slots[row] = value.to();
            try {
                parser.addRow(value);
            } catch (IOException | IllegalArgumentException | ArithmeticException | DateTimeException e) {
                throw column.cannotHold(value.text(), e);
            }
        }
    }
}

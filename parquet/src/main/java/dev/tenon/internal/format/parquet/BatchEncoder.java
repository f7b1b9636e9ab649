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

/** Turns a block of rows into a batch of {@link Segment}s, one column at a time. Each worker has its own. */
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
    /** Whether some of them are native and some are text. */
    private boolean isMixed;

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
        Segment.Builder builder = builders.get(0);
        builder.definitions.skip(count);
        int values = findValues(bytes, count, builder.definitions.bytes());
        // A column of several files, or a merged key, may have both native values and text.
        for (int done = 0, run; done < values; done += run) {
            boolean isNative = isNative(bytes, starts[done]);
            run = isMixed ? 1 : values;
            starts[0] = starts[done];
            ends[0] = ends[done];
            if (isNative) {
                builder.addNativeValues(column.types().get(0), bytes, starts, ends, run);
            } else {
                parseValues(column, builder, bytes, run);
            }
        }
    }

    /** Moves each row on by a slot, and returns how many of those passed have a value. */
    private int findValues(byte[] bytes, int count, byte[] definitions) {
        int[] next = slots;
        int[] valueStarts = starts;
        int[] valueEnds = ends;
        int values = 0;
        int kinds = 0;
        for (int row = 0; row < count; row++) {
            int slot = next[row];
            int kind = Row.slotKind(bytes, slot);
            int end = Row.nextSlot(bytes, slot);
            int present = (Kind.NULL - kind) >>> 31;
            next[row] = end;
            valueStarts[values] = slot + Row.SLOT_HEADER_BYTES;
            valueEnds[values] = end;
            definitions[row] = (byte) present;
            values += present;
            kinds |= present << kind;
        }
        isMixed = (kinds & 1 << Kind.NATIVE) != 0 && kinds != 1 << Kind.NATIVE;
        return values;
    }

    private static boolean isNative(byte[] bytes, int valueStart) {
        return Row.slotKind(bytes, valueStart - Row.SLOT_HEADER_BYTES) == Kind.NATIVE;
    }

    private void parseValues(OutputColumn column, Segment.Builder builder, byte[] bytes, int values) {
        try {
            builder.addValues(column.types().get(0), bytes, starts, ends, values);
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

package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Columns;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.SlotColumns;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.ColumnEncoder;
import dev.tenon.internal.format.typed.SinkFeeder;
import dev.tenon.internal.format.typed.Unwritable;
import dev.tenon.internal.format.typed.ValueSink;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns rows into batches of {@link Segment}s, one column at a time. Each worker has its own. */
final class BatchEncoder implements ColumnEncoder {
    /** The segments then stay in a core's second-level cache. */
    private static final int FULL_BYTES = 192 << 10;

    private final List<OutputColumn> columns;
    private final List<Segment.Builder> builders = new ArrayList<>();
    private final int[] firstLeaves;
    private final @Nullable ValueSink[] nested;
    private final SinkFeeder feeder = new SinkFeeder(ParquetProvider.NAME);

    private final SlotColumns slots = new SlotColumns();
    private final Value value = new Value();
    private final int[] starts = new int[Columns.MAX_ROWS];
    private final int[] ends = new int[Columns.MAX_ROWS];
    private Block batch = new Block();
    private int rows;

    BatchEncoder(List<OutputColumn> columns) {
        this.columns = columns;
        firstLeaves = new int[columns.size()];
        nested = new ValueSink[columns.size()];

        for (int index = 0; index < nested.length; index++) {
            OutputColumn column = columns.get(index);
            List<Segment.Builder> own = new ArrayList<>();
            for (ValueType type : column.types()) {
                own.add(new Segment.Builder(type));
            }
            firstLeaves[index] = builders.size();
            builders.addAll(own);
            nested[index] =
                    column.field().form() == Field.Form.LEAF ? null : NestedSinks.of(Nesting.of(column.field()), own);
        }
    }

    @Override
    public Block apply(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); ) {
            slots.clear();
            for (; row < block.length() && slots.rows() < Columns.MAX_ROWS; row += Row.length(bytes, row)) {
                slots.add(Row.firstSlot(bytes, row));
            }
            slots.setBytes(bytes);
            add(slots);
        }
        return take();
    }

    @Override
    public boolean add(Columns added) {
        for (int index = 0; index < nested.length; index++) {
            ValueVector values = added.values(index);
            ValueSink sink = nested[index];
            if (sink == null) {
                addFlat(index, values, added.places(index), added.rows());
            } else {
                addNested(columns.get(index), sink, values, added.places(index), added.rows());
            }
        }
        rows += added.rows();
        return sizeBytes() >= FULL_BYTES;
    }

    private int sizeBytes() {
        int sizeBytes = 0;
        for (int leaf = 0; leaf < builders.size(); leaf++) {
            sizeBytes += builders.get(leaf).sizeBytes();
        }
        return sizeBytes;
    }

    @Override
    public Block take() {
        batch.clear();
        int sizeBytes = sizeBytes();
        if (sizeBytes > batch.bytes().length - Bytes.SLACK) {
            // Batches are of much the same size, and many of them wait to be written.
            batch = new Block(sizeBytes + sizeBytes / 8);
        }
        for (Segment.Builder builder : builders) {
            // If every leaf kept the room of its largest segment, they could hold many batches' worth together.
            builder.moveTo(batch, 4 * FULL_BYTES / builders.size());
        }
        batch.addRows(rows);
        rows = 0;
        return batch;
    }

    private void addFlat(int column, ValueVector values, int[] places, int count) {
        Segment.Builder builder = builders.get(firstLeaves[column]);
        int kinds = builder.addDefinitions(values, places, count);
        int textKinds = kinds & ~(1 << Kind.ABSENT | 1 << Kind.NULL | 1 << Kind.NATIVE);
        if (textKinds == 0 || builder.type.isText()) {
            copy(columns.get(column), builder, values, places, count);
        } else if ((kinds & 1 << Kind.NATIVE) == 0) {
            parse(columns.get(column), builder, values, places, count);
        } else {
            addMixed(columns.get(column), builder, values, places, count);
        }
    }

    /** A column of several files, or a merged key, may have both native values and text. */
    private void addMixed(OutputColumn column, Segment.Builder builder, ValueVector values, int[] places, int count) {
        int[] one = new int[1];
        for (int row = 0; row < count; row++) {
            one[0] = places[row];
            if (ValueVector.kind(values.spans[one[0]]) == Kind.NATIVE) {
                copy(column, builder, values, one, 1);
            } else {
                parse(column, builder, values, one, 1);
            }
        }
    }

    private static void copy(
            OutputColumn column, Segment.Builder builder, ValueVector values, int[] places, int count) {
        if (!column.takesDecimalWords()) {
            builder.copyValues(values, places, count);
        } else if (!builder.addDecimals(values, places, count)) {
            addEachDecimal(column, builder, values, places, count);
        }
    }

    private static void addEachDecimal(
            OutputColumn column, Segment.Builder builder, ValueVector values, int[] places, int count) {
        for (int row = 0; row < count; row++) {
            long span = values.spans[places[row]];
            if (ValueVector.countValue(span) > 0) {
                long unscaled = Plain.read(values.bytes, ValueVector.from(span), ValueVector.length(span));
                try {
                    builder.addDecimal(unscaled);
                } catch (IllegalArgumentException e) {
                    String text = BigDecimal.valueOf(
                                    unscaled, column.column().type().scale())
                            .toPlainString();
                    throw Unwritable.value(ParquetProvider.NAME, column.column(), text, e);
                }
            }
        }
    }

    private void parse(OutputColumn column, Segment.Builder builder, ValueVector values, int[] places, int count) {
        int found = 0;
        for (int row = 0; row < count; row++) {
            long span = values.spans[places[row]];
            starts[found] = ValueVector.from(span);
            ends[found] = ValueVector.from(span) + ValueVector.length(span);
            found += ValueVector.countValue(span);
        }
        try {
            builder.parseValues(values.bytes, starts, ends, found);
        } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
            refuseFirstUnfit(column, values.bytes, found);
            throw e;
        }
    }

    private void refuseFirstUnfit(OutputColumn column, byte[] bytes, int values) {
        for (int index = 0; index < values; index++) {
            try {
                column.types().get(0).parse(bytes, starts[index], ends[index], new Block());
            } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
                throw Unwritable.value(
                        ParquetProvider.NAME, column.column(), ValueType.string(bytes, starts[index], ends[index]), e);
            }
        }
    }

    private void addNested(OutputColumn column, ValueSink sink, ValueVector values, int[] places, int count) {
        for (int row = 0; row < count; row++) {
            values.read(places[row], value);
            feeder.add(value, column.column(), sink);
        }
    }
}

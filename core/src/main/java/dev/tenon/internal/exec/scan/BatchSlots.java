package dev.tenon.internal.exec.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.DeferredColumns;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.BatchReader;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.FieldValue;
import dev.tenon.internal.plan.expression.Native;
import dev.tenon.internal.plan.expression.Spelled;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The slots of a regular batch's rows. Those that are fields, or runs of them, are fetched a column at a time for the
 * rows that are wanted. Any other is evaluated when it is read.
 */
final class BatchSlots implements DeferredColumns {
    /** How many rows are fetched when one is read that was not announced, since its neighbours often follow. */
    private static final int UNANNOUNCED_ROWS = 32;

    /** Long rows are spelled one at a time. */
    private static final int MOST_RUN_BYTES = 128 << 10;

    private final BatchReader reader;
    private final RowEncoder encoder;
    private final List<BatchReader.Fetcher> fetchers = new ArrayList<>();
    private final List<ValueVector> vectors = new ArrayList<>();
    private final Evaluator[] evaluators;
    /** For each slot, its values if it is one field. */
    private final @Nullable ValueVector[] fields;

    private final @Nullable Run[] runs;
    private final int[] wanted;
    /** For each row of the batch, the number of the last fetch that took it. */
    private final long[] fetchOfRow;

    private final Block runText = new Block();
    private final Block firstRuns = new Block();
    private final RowView noRow = new RowView();
    private int columnCount;
    private long fetches;
    private long firstId;
    private int batchRows;
    private int longestRow;

    /** Takes a layout whose cells cannot fail. */
    BatchSlots(BatchReader reader, RowEncoder encoder) {
        this.reader = reader;
        this.encoder = encoder;
        List<Expression> cells = encoder.layout().cells();
        evaluators = Expression.newEvaluators(cells);
        fields = new ValueVector[cells.size()];
        runs = new Run[cells.size()];
        wanted = new int[reader.capacity()];
        fetchOfRow = new long[reader.capacity()];
        for (int slot = 0; slot < fields.length; slot++) {
            Expression cell = cells.get(slot);
            if (cell.operation() instanceof FieldValue stored) {
                fields[slot] = add(reader.newFetcher(stored.field(), null));
            } else if (cell.operation() instanceof Native && cell.operand(0).operation() instanceof FieldValue stored) {
                fields[slot] = add(reader.newNativeFetcher(stored.field()));
            } else if (cell.operation() instanceof Spelled spelled) {
                runs[slot] = runOf(cell.operands(), spelled.style());
            }
            columnCount += fields[slot] == null ? 0 : 1;
        }
    }

    private ValueVector add(BatchReader.Fetcher fetcher) {
        ValueVector vector = new ValueVector(wanted.length);
        fetchers.add(fetcher);
        vectors.add(vector);
        return vector;
    }

    private @Nullable Run runOf(List<Expression> values, TextStyle style) {
        byte[] delimiter = style.delimiter().getBytes(UTF_8);
        for (Expression value : values) {
            if (delimiter.length != 1 || !(value.operation() instanceof FieldValue)) {
                return null;
            }
        }
        Spelling spelling = new Spelling(new Speller(style));
        ValueVector[] parts = new ValueVector[values.size()];
        for (int part = 0; part < parts.length; part++) {
            parts[part] = add(reader.newFetcher(((FieldValue) values.get(part).operation()).field(), spelling));
        }
        return new Run(parts, delimiter[0]);
    }

    void startBatch(int rows, long idOfFirst, int longestRowBytes) {
        longestRow = longestRowBytes;
        batchRows = rows;
        firstId = idOfFirst;
        fetches++;
    }

    @Override
    public int count() {
        return fields.length;
    }

    @Override
    public boolean hasAllColumns() {
        return columnCount == fields.length;
    }

    @Override
    public ValueVector column(int slot) {
        return requireNonNull(fields[slot]);
    }

    @Override
    public int placeOf(byte[] rows, int start) {
        return (int) (Row.id(rows, start) - firstId);
    }

    @Override
    public int longestRow() {
        return longestRow;
    }

    @Override
    public void announce(byte[] rows, int[] starts, int count) {
        int found = 0;
        fetches++;
        for (int index = 0; index < count; index++) {
            int row = placeOf(rows, starts[index]);
            if (fetchOfRow[row] != fetches) {
                wanted[found++] = row;
                fetchOfRow[row] = fetches;
            }
        }
        fetchWanted(found);
    }

    @Override
    public void readFirstSlots(byte[] rows, int[] starts, int count, ValueVector into) {
        Run run = runs[0];
        if (run == null || (long) count * longestRow > MOST_RUN_BYTES) {
            DeferredColumns.super.readFirstSlots(rows, starts, count, into);
            return;
        }
        firstRuns.clear();
        for (int index = 0; index < count; index++) {
            int from = firstRuns.length();
            int kind = run.append(placeOf(rows, starts[index]), firstRuns) ? Kind.TEXT : Kind.ABSENT;
            into.spans[index] = ValueVector.span(kind, from, firstRuns.length() - from);
        }
        into.bytes = firstRuns.bytes();
    }

    /** Takes the numbers of rows in the batch. */
    void fetch(int[] rows, int count) {
        fetches++;
        for (int index = 0; index < count; index++) {
            wanted[index] = rows[index];
            fetchOfRow[rows[index]] = fetches;
        }
        fetchWanted(count);
    }

    private void fetchWanted(int count) {
        for (int column = 0; count > 0 && column < fetchers.size(); column++) {
            fetchers.get(column).fetch(wanted, count, vectors.get(column));
        }
    }

    /** The number in the batch of a deferred row, whose values it makes sure are fetched. */
    private int find(byte[] rows, int start) {
        int row = placeOf(rows, start);
        if (fetchOfRow[row] != fetches) {
            int count = Math.min(UNANNOUNCED_ROWS, batchRows - row);
            for (int index = 0; index < count; index++) {
                wanted[index] = row + index;
            }
            fetch(wanted, count);
        }
        return row;
    }

    @Override
    public void read(byte[] rows, int start, int slot, Value into) {
        int row = find(rows, start);
        ValueVector field = fields[slot];
        Run run = runs[slot];
        runText.clear();
        if (field != null) {
            field.read(row, into);
        } else if (run != null && run.append(row, runText)) {
            into.set(Kind.TEXT, runText.bytes(), 0, runText.length());
        } else {
            encoder.setRowId(firstId + row);
            into.set(evaluators[slot].evaluate(reader.moveTo(row), noRow));
        }
    }

    @Override
    public void appendSlots(byte[] rows, int start, int firstSlot, int endSlot, Value scratch, Block out) {
        int row = find(rows, start);
        for (int slot = appendFields(row, firstSlot, endSlot, out); slot < endSlot; ) {
            read(rows, start, slot, scratch);
            Row.appendSlot(out, scratch);
            slot = appendFields(row, slot + 1, endSlot, out);
        }
    }

    /** Appends slots as long as each is one field, and returns the first that it left. */
    private int appendFields(int row, int firstSlot, int endSlot, Block out) {
        byte[] target = out.bytes();
        int at = out.length();
        int slot = firstSlot;
        for (ValueVector field; slot < endSlot && (field = fields[slot]) != null; slot++) {
            long span = field.spans[row];
            int length = ValueVector.length(span);
            if (at + length > target.length - Bytes.SLACK - Row.SLOT_HEADER_BYTES) {
                out.setLength(at);
                target = out.reserve(Row.SLOT_HEADER_BYTES + length);
            }
            Bytes.putInt(target, at, (int) span);
            at = ValueVector.copy(field.bytes, span, target, at + Row.SLOT_HEADER_BYTES);
        }
        out.setLength(at);
        return slot;
    }

    /** What {@link Spelled} makes of fields, each of which is already spelled. */
    private static final class Run {
        private final ValueVector[] parts;
        private final byte delimiter;

        Run(ValueVector[] parts, byte delimiter) {
            this.parts = parts;
            this.delimiter = delimiter;
        }

        /** Returns false if the style cannot hold a value. */
        boolean append(int row, Block out) {
            int kinds = 0;
            byte[] target = out.bytes();
            int at = out.length();
            for (ValueVector part : parts) {
                long span = part.spans[row];
                if (at + ValueVector.length(span) >= target.length - Bytes.SLACK) {
                    out.setLength(at);
                    target = out.reserve(ValueVector.length(span) + 1);
                }
                at = ValueVector.copy(part.bytes, span, target, at);
                target[at++] = delimiter;
                kinds |= 1 << ValueVector.kind(span);
            }
            out.setLength(at - 1);
            return (kinds & 1 << Kind.UNWRITABLE) == 0;
        }
    }

    private record Spelling(Speller speller) implements BatchReader.Conversion {
        @Override
        public int append(Value value, Block out) {
            return speller.append(value, out) ? Kind.TEXT : Kind.UNWRITABLE;
        }

        @Override
        public boolean keepsValuesOf(DataType type) {
            return switch (type.base()) {
                case INT, DECIMAL, DOUBLE, BOOLEAN, DATE, TIME, TIMESTAMP -> speller.keepsNumbersAndTimes();
                default -> type.variety() == DataType.Variety.UUID && speller.keepsNumbersAndTimes();
            };
        }
    }
}

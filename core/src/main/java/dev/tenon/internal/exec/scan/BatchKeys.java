package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.BatchReader;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.FieldValue;
import dev.tenon.internal.plan.expression.JoinKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Filters a regular batch, and makes a deferred row of each row that is left: its id and its key. */
final class BatchKeys {
    /** The numbers in the batch of the rows that passed the filter. */
    final int[] kept;

    private final BatchReader reader;
    private final RowEncoder encoder;
    private final @Nullable Evaluator filter;
    /** Null if there is no key, or if it is made of fields, which are fetched. */
    private final @Nullable Evaluator computedKey;

    private final BatchReader.Fetcher[] fetchers;
    private final ValueVector[] parts;
    private final boolean nullsEqual;
    private final RowView noRow = new RowView();

    BatchKeys(BatchReader reader, RowEncoder encoder) {
        this.reader = reader;
        this.encoder = encoder;
        kept = new int[reader.capacity()];
        Expression condition = encoder.layout().filter();
        filter = condition == null ? null : condition.newEvaluator();
        Expression key = encoder.layout().key();
        nullsEqual = key != null && key.operation() instanceof JoinKey whole && whole.nullsEqual();
        List<BatchReader.Fetcher> found = new ArrayList<>();
        for (Expression part : JoinKey.partsOf(key)) {
            if (part.operation() instanceof Encode encode && part.operand(0).operation() instanceof FieldValue stored) {
                found.add(reader.newFetcher(
                        stored.field(), new KeyPart(encode.encoding().newEncoder())));
            }
        }
        computedKey = key != null && found.size() < JoinKey.partsOf(key).size() ? key.newEvaluator() : null;
        fetchers = computedKey == null ? found.toArray(new BatchReader.Fetcher[0]) : new BatchReader.Fetcher[0];
        parts = new ValueVector[fetchers.length];
        for (int part = 0; part < parts.length; part++) {
            parts[part] = new ValueVector(kept.length);
        }
    }

    /**
     * Appends the rows that pass, of the {@code rows} that the batch has.
     *
     * @throws BadRowException if the filter or the key cannot take some row, which it does not name
     */
    void append(int rows, long firstId, Block out) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            kept[count] = row;
            count += filter == null || filter.passes(moveTo(row, firstId), noRow) ? 1 : 0;
        }
        for (int part = 0; part < parts.length; part++) {
            fetchers[part].fetch(kept, count, parts[part]);
        }
        if (parts.length == 1 && !nullsEqual) {
            appendSingleKeys(parts[0], count, firstId, out);
        } else {
            appendOtherKeys(count, firstId, out);
        }
    }

    private Fields moveTo(int row, long firstId) {
        encoder.setRowId(firstId + row);
        return reader.moveTo(row);
    }

    private void appendSingleKeys(ValueVector keys, int count, long firstId, Block out) {
        int keyBytes = 0;
        for (int index = 0; index < count; index++) {
            keyBytes += ValueVector.length(keys.spans[kept[index]]);
        }
        byte[] target = out.reserve(count * Row.HEADER_BYTES + keyBytes);
        int row = out.length();
        for (int index = 0; index < count; index++) {
            long key = keys.spans[kept[index]];
            int present = -ValueVector.countValue(key);
            int keyEnd = ValueVector.copy(keys.bytes, key & present, target, Row.keyStart(row));
            Row.putHeader(
                    target, row, keyEnd, keyEnd, Row.DEFERRED | (Row.BLANK_KEY & ~present), firstId + kept[index]);
            row = keyEnd;
        }
        out.setLength(row);
        out.addRows(count);
    }

    private void appendOtherKeys(int count, long firstId, Block out) {
        for (int index = 0; index < count; index++) {
            int row = Row.begin(out);
            boolean isBlank = computedKey != null
                    ? computedKey.append(moveTo(kept[index], firstId), noRow, out) <= Kind.NULL
                    : !appendParts(kept[index], out);
            end(row, isBlank, firstId + kept[index], out);
        }
    }

    /** As {@link JoinKey} does. It returns false if the key is blank. */
    private boolean appendParts(int row, Block out) {
        boolean hasNull = false;
        for (int part = 0; part < parts.length; part++) {
            CompositeKey.beginPart(part, out);
            long span = parts[part].spans[row];
            int at = out.skip(ValueVector.length(span));
            Bytes.copy(parts[part].bytes, ValueVector.from(span), out.bytes(), at, ValueVector.length(span));
            if (ValueVector.kind(span) <= Kind.NULL) {
                out.append(CompositeKey.NULL_PART);
                hasNull = true;
            }
        }
        return nullsEqual || !hasNull;
    }

    private static void end(int row, boolean isBlank, long id, Block out) {
        Row.endKey(out, row, isBlank);
        Row.setDeferred(out.bytes(), row);
        Row.end(out, row, id);
    }

    private record KeyPart(KeyEncoder encoder) implements BatchReader.Conversion {
        @Override
        public int append(Value value, Block out) {
            return !value.isNull() && encoder.append(value, out) ? Kind.TEXT : Kind.NULL;
        }

        @Override
        public boolean keepsValuesOf(DataType type) {
            return type.base() == DataType.Base.INT && encoder.keepsIntegers();
        }
    }
}

package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.BatchReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A column of lists, maps or structs. Its rows are spelled one after another, whether they are wanted or not. */
final class NestedBatches implements ColumnBatches {
    private final NestedReader reader;
    private final Block json = new Block(0);
    private final ValueVector values;
    private final Map<Integer, BadRowException> faults = new HashMap<>();
    private final Value value = new Value();
    private int longest;

    NestedBatches(NestedReader reader, int capacity) {
        this.reader = reader;
        values = new ValueVector(capacity);
    }

    String name() {
        return reader.name();
    }

    /** Reads the next row as the given one of a batch, and returns how many bytes the batch then has. */
    int add(int row) throws IOException {
        if (row == 0) {
            json.clear();
            faults.clear();
            longest = 0;
        }
        reader.nextRow();
        try {
            reader.read(value);
            values.spans[row] = ValueVector.span(value.kind(), json.length(), value.length());
            value.appendTo(json);
            values.bytes = json.bytes();
            longest = Math.max(longest, value.length());
        } catch (BadRowException e) {
            faults.put(row, e);
        }
        return json.length();
    }

    @Override
    public boolean isSound() {
        return faults.isEmpty();
    }

    @Override
    public int longest() {
        return longest;
    }

    @Override
    public boolean hasMore() {
        return reader.hasMore();
    }

    @Override
    public void read(int row, Value into) {
        BadRowException fault = faults.isEmpty() ? null : faults.get(row);
        if (fault != null) {
            throw fault;
        }
        values.read(row, into);
    }

    @Override
    public Fetcher newFetcher(BatchReader.@Nullable Conversion conversion) {
        Block converted = new Block(0);
        return (rows, count, into) -> {
            converted.clear();
            for (int index = 0; index < count; index++) {
                long span = values.spans[rows[index]];
                if (conversion != null) {
                    int start = converted.length();
                    values.read(rows[index], value);
                    int kind = conversion.append(value, converted);
                    span = ValueVector.span(kind, start, converted.length() - start);
                }
                into.spans[rows[index]] = span;
            }
            into.bytes = conversion == null ? json.bytes() : converted.bytes();
        };
    }
}

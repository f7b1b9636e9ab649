package dev.tenon.internal.format.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.BatchReader;
import dev.tenon.internal.format.RecordReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A reader whose library gives it values a batch at a time, which it spells into {@link SpelledColumn}s. */
public abstract class SpelledBatches implements BatchReader, Fields {
    /** More than a number or a time takes. */
    private static final int UNSPELLED_BYTES = 64;

    /** Null for a field that is not wanted. */
    protected final @Nullable SpelledColumn[] columns;

    private final int capacity;
    private long batchStart;
    private int batchRows;
    private int row;

    /** Its places follow those of {@code rowsBefore} others. */
    protected SpelledBatches(int fields, int capacity, long rowsBefore) {
        this.columns = new SpelledColumn[fields];
        this.capacity = capacity;
        batchStart = rowsBefore;
    }

    /** Reads a batch, spells at least the values that may be bad or long, and returns its rows: 0 at the end. */
    protected abstract int load() throws IOException;

    /** The error for whatever was thrown while decoding. */
    protected abstract TenonException explain(Throwable thrown);

    @Override
    public final int capacity() {
        return capacity;
    }

    @Override
    public final @Nullable Fields next() {
        return ++row < batchRows || nextBatch() > 0 ? this : null;
    }

    @Override
    public final int nextBatch() {
        batchStart += batchRows;
        row = 0;
        for (SpelledColumn column : columns) {
            if (column != null) {
                column.clear();
            }
        }
        try {
            batchRows = load();
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            throw explain(e);
        }
        return batchRows;
    }

    @Override
    public final int longestRow() {
        long rowBytes = 0;
        for (SpelledColumn column : columns) {
            rowBytes += column == null ? 0 : Math.max(UNSPELLED_BYTES, column.longest());
        }
        return (int) Math.min(rowBytes, Integer.MAX_VALUE);
    }

    @Override
    public final Fields moveTo(int rowOfBatch) {
        row = rowOfBatch;
        return this;
    }

    @Override
    public final Fetcher newNativeFetcher(int field) {
        SpelledColumn column = requireNonNull(columns[field]);
        return (rows, count, into) -> {
            try {
                column.fetch(rows, count, into);
            } catch (IOException | RuntimeException e) {
                throw explain(e);
            }
        };
    }

    @Override
    public final Fetcher newFetcher(int field, @Nullable Conversion conversion) {
        Fetcher texts = newNativeFetcher(field);
        if (conversion == null) {
            return texts;
        }
        Block converted = new Block(0);
        Value value = new Value();
        return (rows, count, into) -> {
            texts.fetch(rows, count, into);
            converted.clear();
            for (int index = 0; index < count; index++) {
                into.read(rows[index], value);
                int start = converted.length();
                int kind = conversion.append(value, converted);
                into.spans[rows[index]] = ValueVector.span(kind, start, converted.length() - start);
            }
            into.bytes = converted.bytes();
        };
    }

    @Override
    public final int count() {
        return columns.length;
    }

    @Override
    public final void read(int field, Value into) {
        SpelledColumn column = columns[field];
        try {
            if (column == null) {
                into.setEmpty(Kind.NULL);
            } else {
                column.read(row, into);
            }
        } catch (IOException | RuntimeException e) {
            throw e instanceof BadRowException bad ? bad : explain(e);
        }
    }

    @Override
    public final long place() {
        return batchStart + row + 1;
    }

    @Override
    public final String rowText() {
        return RecordReader.csvLineOf(this);
    }
}

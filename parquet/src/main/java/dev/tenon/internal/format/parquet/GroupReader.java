package dev.tenon.internal.format.parquet;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.BatchReader;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.text.NullSpellings;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the wanted columns of one row group. A batch ends, at the latest, where a page of some column does. */
final class GroupReader implements BatchReader, Fields {
    private final PageSource source;
    private final ParquetContent.Group group;
    private final List<Field> fields;
    private final @Nullable ColumnBatches[] columns;
    private final List<LeafReader> flat = new ArrayList<>();
    private final List<NestedBatches> nested = new ArrayList<>();
    private long batchStart;
    private int batchRows;
    private int row;

    GroupReader(ParquetContent content, ParquetContent.Group group, BitSet wanted, PageSource source)
            throws IOException {
        this.source = source;
        this.group = group;
        batchStart = group.from();
        fields = content.fields();
        columns = new ColumnBatches[fields.size()];
        NullSpellings nulls = content.nulls().isEmpty() ? null : new NullSpellings(content.nulls());
        int firstChunk = 0;
        for (int field = 0; field < fields.size(); field++) {
            Field column = fields.get(field);
            if (wanted.get(field)) {
                List<LeafReader> leaves = new ArrayList<>();
                for (Field.Leaf leaf : column.leaves()) {
                    leaves.add(new LeafReader(
                            source, leaf, group.chunks().get(firstChunk + leaves.size()), content.calendars()));
                }
                columns[field] = add(column, leaves, nulls);
            }
            firstChunk += column.leafCount();
        }
    }

    private ColumnBatches add(Field column, List<LeafReader> leaves, @Nullable NullSpellings nulls) throws IOException {
        if (column.form() == Field.Form.LEAF) {
            flat.add(leaves.get(0));
            return new FlatBatches(leaves.get(0), nulls);
        }
        nested.add(new NestedBatches(new NestedReader(column, leaves), capacity()));
        return nested.get(nested.size() - 1);
    }

    @Override
    public int capacity() {
        return source.batchEntries();
    }

    @Override
    public @Nullable Fields next() {
        return ++row < batchRows || nextBatch() > 0 ? this : null;
    }

    @Override
    public int nextBatch() {
        batchStart += batchRows;
        row = 0;
        batchRows = (int) Math.min(capacity(), group.to() - batchStart);
        if (batchRows == 0) {
            checkNothingIsLeft();
            return 0;
        }
        for (LeafReader leaf : flat) {
            try {
                leaf.skip(batchStart == group.from() ? batchStart : 0);
                batchRows = Math.min(batchRows, leaf.nextBatchLimit());
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw explain(leaf.leaf.path().get(0), e);
            }
        }
        if (!nested.isEmpty()) {
            readNested();
        }
        for (LeafReader leaf : flat) {
            leaf.startBatch(batchRows);
        }
        return batchRows;
    }

    private void readNested() {
        for (; row < batchRows; row++) {
            for (NestedBatches column : nested) {
                try {
                    batchRows = column.add(row) > source.batchBytes() ? row + 1 : batchRows;
                } catch (IOException | RuntimeException | OutOfMemoryError e) {
                    throw explain(column.name(), e);
                }
            }
        }
        row = 0;
    }

    /** Values past the group's count of rows would be lost without a word. */
    private void checkNothingIsLeft() {
        for (int field = 0; field < columns.length; field++) {
            ColumnBatches column = columns[field];
            if (column != null && group.to() == group.rows() && column.hasMore()) {
                throw explain(field, new Unreadable("is damaged: a row group has more values than rows"));
            }
        }
    }

    @Override
    public int longestRow() {
        long rowBytes = 0;
        for (int field = 0; field < columns.length; field++) {
            ColumnBatches column = columns[field];
            try {
                rowBytes += column == null ? 0 : column.isSound() ? column.longest() : Integer.MAX_VALUE;
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw explain(field, e);
            }
        }
        return (int) Math.min(rowBytes, Integer.MAX_VALUE);
    }

    @Override
    public Fields moveTo(int rowOfBatch) {
        row = rowOfBatch;
        return this;
    }

    @Override
    public Fetcher newFetcher(int field, @Nullable Conversion conversion) {
        return explaining(field, requireNonNull(columns[field]).newFetcher(conversion));
    }

    @Override
    public Fetcher newNativeFetcher(int field) {
        return explaining(field, requireNonNull(columns[field]).newNativeFetcher());
    }

    private Fetcher explaining(int field, ColumnBatches.Fetcher fetcher) {
        return (rows, count, into) -> {
            try {
                fetcher.fetch(rows, count, into);
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                throw explain(field, e);
            }
        };
    }

    @Override
    public int count() {
        return columns.length;
    }

    @Override
    public void read(int field, Value into) {
        ColumnBatches column = columns[field];
        try {
            if (column == null) {
                into.setEmpty(Kind.NULL);
            } else {
                column.read(row, into);
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw explain(field, e);
        }
    }

    @Override
    public void readNative(int field, Value into) {
        try {
            requireNonNull(columns[field]).readNative(row, into);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw explain(field, e);
        }
    }

    private RuntimeException explain(int field, Throwable thrown) {
        return thrown instanceof BadRowException bad
                ? bad
                : explain(fields.get(field).name(), thrown);
    }

    private RuntimeException explain(String column, Throwable thrown) {
        String place = "the page of column " + Words.printable(column) + " at row " + Words.number(place());
        return Unreadable.explain(ParquetProvider.NAME, source.file().name(), place, thrown);
    }

    @Override
    public long place() {
        return group.firstRow() + batchStart + row + 1;
    }

    @Override
    public String rowText() {
        return RecordReader.csvLineOf(this);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}

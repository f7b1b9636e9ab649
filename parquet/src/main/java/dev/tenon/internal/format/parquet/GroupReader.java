package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the wanted columns of one row group. Each column moves through its pages at its own pace. */
final class GroupReader implements RecordReader, Fields {
    /** Streaming a smaller page would save nothing, as the decompressor has buffers of its own. */
    private static final long MIN_STREAMED_BYTES = 256 << 10;

    private final String fileName;
    private final RandomInput input;
    private final ParquetContent.Group group;
    private final List<LeafReader> leaves = new ArrayList<>();
    private final List<NestedReader> nestedColumns = new ArrayList<>();

    private final @Nullable LeafReader[] flat;
    private final @Nullable NestedReader[] nested;
    /** For each flat column, the rows of the group at which its batch starts and ends. */
    private final long[] batchStarts;

    private final long[] batchEnds;
    private long firstBatchEnd;
    private long row = -1;
    private String decodedColumn = "";

    GroupReader(
            ParquetContent content,
            ParquetContent.Group group,
            BitSet wanted,
            InputFile file,
            RandomInput input,
            long memoryBytes)
            throws IOException {
        this.group = group;
        this.input = input;
        fileName = file.name();
        List<Field> fields = content.fields();
        flat = new LeafReader[fields.size()];
        nested = new NestedReader[fields.size()];
        batchStarts = new long[fields.size()];
        batchEnds = new long[fields.size()];
        int wantedLeaves = 0;
        for (int field = 0; field < fields.size(); field++) {
            wantedLeaves += wanted.get(field) ? fields.get(field).leaves().size() : 0;
        }
        // One more share holds a page as it is stored.
        long maxWholeBytes = Math.max(MIN_STREAMED_BYTES, memoryBytes / (wantedLeaves + 1));
        Pages.Source source = new Pages.Source(file, input, maxWholeBytes, new Block());
        int firstChunk = 0;
        for (int field = 0; field < fields.size(); field++) {
            Field column = fields.get(field);
            if (wanted.get(field)) {
                List<LeafReader> readers = new ArrayList<>();
                for (Field.Leaf leaf : column.leaves()) {
                    readers.add(new LeafReader(
                            source, leaf, group.chunks().get(firstChunk + readers.size()), content.nulls()));
                }
                add(field, column, readers);
            }
            firstChunk += column.leaves().size();
        }
    }

    private void add(int field, Field column, List<LeafReader> readers) throws IOException {
        leaves.addAll(readers);
        if (column.form() == Field.Form.LEAF) {
            flat[field] = readers.get(0);
        } else {
            NestedReader reader = new NestedReader(column, readers);
            nested[field] = reader;
            nestedColumns.add(reader);
        }
    }

    @Override
    public @Nullable Fields next() {
        return ++row < firstBatchEnd || decode() ? this : null;
    }

    /** Moves on the columns that have nothing for the current row, and returns whether there is such a row. */
    private boolean decode() {
        try {
            if (row >= group.rows()) {
                checkNothingIsLeft();
                return false;
            }
            firstBatchEnd = nestedColumns.isEmpty() ? group.rows() : row;
            for (int field = 0; field < flat.length; field++) {
                LeafReader column = flat[field];
                if (column != null) {
                    if (batchEnds[field] == row) {
                        decodedColumn = column.leaf.path().get(0);
                        batchStarts[field] = row;
                        batchEnds[field] = row + column.nextBatch();
                    }
                    firstBatchEnd = Math.min(firstBatchEnd, batchEnds[field]);
                }
            }
            for (NestedReader column : nestedColumns) {
                decodedColumn = column.name();
                column.nextRow();
            }
            return true;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            String place = "the page of column " + Words.printable(decodedColumn) + " at row " + Words.number(place());
            throw Unreadable.explain(fileName, place, e);
        }
    }

    /** Values past the group's count of rows would be lost without a word. */
    private void checkNothingIsLeft() {
        for (int field = 0; field < flat.length; field++) {
            LeafReader column = flat[field];
            NestedReader nestedColumn = nested[field];
            if ((column != null && (column.hasMore() || batchEnds[field] > group.rows()))
                    || (nestedColumn != null && nestedColumn.hasMore())) {
                throw new Unreadable("is damaged: a row group has more values than rows");
            }
        }
    }

    @Override
    public int count() {
        return flat.length;
    }

    @Override
    public void read(int field, Value into) {
        LeafReader column = flat[field];
        if (column != null) {
            column.read((int) (row - batchStarts[field]), into);
            return;
        }
        NestedReader nestedColumn = nested[field];
        if (nestedColumn != null) {
            nestedColumn.read(into);
        } else {
            into.setEmpty(Kind.NULL);
        }
    }

    @Override
    public long place() {
        return group.firstRow() + row + 1;
    }

    /** Values that were not read, or cannot be, are empty. */
    @Override
    public String rowText() {
        Value value = new Value();
        return RecordReader.csvLine(count(), field -> {
            try {
                read(field, value);
                return value.text();
            } catch (BadRowException e) {
                return "";
            }
        });
    }

    @Override
    public void close() throws IOException {
        for (LeafReader leaf : leaves) {
            leaf.close();
        }
        input.close();
    }
}

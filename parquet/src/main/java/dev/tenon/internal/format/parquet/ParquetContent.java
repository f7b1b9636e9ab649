package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.ListExcerpt;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/**
 * What the footer says, so that reading a row group need not parse it again.
 *
 * @param parts where each of the groups is stored
 * @param nulls text that means null
 */
record ParquetContent(
        List<Column> columns,
        List<Field> fields,
        List<Group> groups,
        List<Part> parts,
        long knownRows,
        List<String> nulls,
        FileCalendars calendars)
        implements RecordContent {
    /** The decoders, fetchers and smallest buffers of one leaf. */
    private static final int LEAF_READER_BYTES = 4 << 10;

    /**
     * A row group, or a stretch of a long one, with a chunk for each leaf.
     *
     * @param firstRow the number in the file of the whole group's first row, from 0
     * @param rows how many the whole group has
     * @param from where in the group the stretch starts
     * @param to where it ends
     */
    record Group(long firstRow, long rows, long from, long to, Chunks chunks) implements Serializable {}

    @Override
    public List<Setting> settings() {
        int count = 0;
        for (Group group : groups) {
            count += group.from == 0 && group.rows > 0 ? 1 : 0;
        }
        return List.of(new Setting("row groups", Words.number(count), /* given= */ false, /* notable= */ false));
    }

    @Override
    public long leastReaderBytes(int wantedFields) {
        return (long) LEAF_READER_BYTES * wantedFields * groups.get(0).chunks.size() / fields.size();
    }

    @Override
    public ParquetContent withOnlyParts(int from, int to) {
        return new ParquetContent(
                columns,
                fields,
                new ListExcerpt<>(groups, from, to),
                new ListExcerpt<>(parts, from, to),
                knownRows,
                nulls,
                calendars);
    }

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        int leaves = 0;
        for (int field = 0; field < fields.size(); field++) {
            leaves += wantedFields.get(field) ? fields.get(field).leafCount() : 0;
        }
        return new GroupReader(this, groups.get(part), wantedFields, new PageSource(file, inputs, memoryBytes, leaves));
    }
}

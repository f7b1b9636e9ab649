package dev.tenon.internal.format.json;

import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.ListExcerpt;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON file, surveyed.
 *
 * @param hasLines false if records share a line, so that only their numbers tell them apart
 */
record JsonContent(
        List<Column> columns,
        List<Setting> settings,
        Layout layout,
        List<Part> parts,
        List<Long> linesBeforePart,
        boolean hasLines)
        implements RecordContent {

    @Override
    public long skippedRows() {
        return layout.skipLines();
    }

    @Override
    public JsonContent withOnlyParts(int from, int to) {
        return new JsonContent(
                columns,
                settings,
                layout,
                new ListExcerpt<>(parts, from, to),
                new ListExcerpt<>(linesBeforePart, from, to),
                hasLines);
    }

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        ObjectFields fields = new ObjectFields(layout, Column.namesOf(columns), wantedFields);
        RecordReader records = layout.open(file, parts.get(part), linesBeforePart.get(part), inputs, fields);
        return new NumberedRecords(records) {

            @Override
            public @Nullable Fields next() throws IOException {

                try {
                    Fields row = super.next();
                    if (fields.count() > columns.size()) {
                        throw new IOException("it changed while it was being read");
                    }
                    return row;
                } catch (Refusal e) {
                    throw e.in(file, 0);
                }
            }

            @Override
            public long place() {
                return hasLines ? records.place() : super.place();
            }
        };
    }
}

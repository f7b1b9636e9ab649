package dev.tenon.internal.plan;

import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TextContent;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of one file that is scanned as a unit.
 *
 * @param number its place among its table's splits, which goes into the ids of its rows
 * @param start for splittable text the offset of its first row; for a record format the number of its part
 * @param end for splittable text the offset after its last row
 */
public record Split(int number, SourceFile file, long start, long end) implements Serializable {
    /** Each text file whole, and each part of a record file. */
    public static List<Split> allOf(Source source) {
        List<Split> splits = new ArrayList<>();
        for (SourceFile file : source.files()) {
            if (file.content() instanceof TextContent text) {
                splits.add(new Split(
                        splits.size(),
                        file,
                        text.markBytes() + text.dataStart(),
                        file.input().sizeBytes()));
            } else {
                int parts = ((RecordContent) file.content()).parts().size();
                for (int part = 0; part < parts; part++) {
                    splits.add(new Split(splits.size(), file, part, part + 1));
                }
            }
        }
        return splits;
    }

    public boolean startsFile() {
        return start == (file.content() instanceof TextContent text ? text.markBytes() + text.dataStart() : 0);
    }

    /** The line that line 0 of its row ids stands for, unless it is text that starts in the middle of its file. */
    public long firstLine() {
        return file.content() instanceof TextContent text ? text.firstLine() : 1;
    }

    /** The place of a row of this split, given the line that its line 0 stands for. */
    public Place place(long firstLine, long rowId) {
        boolean hasLines = !(file.content() instanceof RecordContent records) || records.hasLines();
        long fromByte = file.content() instanceof RecordContent records && !records.knowsRowsBeforeParts()
                ? records.parts().get((int) start).offset()
                : 0;
        return new Place(file.input().name(), firstLine + RowId.line(rowId), hasLines, fromByte);
    }
}

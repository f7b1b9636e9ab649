package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.plan.Split;
import java.io.Serializable;

/**
 * A row that was read by the rules, but probably not as it was meant.
 *
 * @param rowId until its chunk is proven, its line in the chunk
 * @param line in its file, or 0 if that is not known
 * @param text its first line
 */
public record Doubt(Cause cause, long rowId, String file, long line, String text) implements Serializable {
    /** What the row looks like. */
    public enum Cause {
        /** Several whole rows between two quotes. */
        STRAY_QUOTES,
        /** Part of a row, cut at a line end that has a backslash before it. */
        ESCAPED_LINE_END
    }

    Doubt in(Split split, long firstId) {
        long id = firstId + rowId;
        return new Doubt(
                cause,
                id,
                split.file().input().name(),
                split.startsFile() ? split.firstLine() + RowId.line(id) : 0,
                text);
    }
}

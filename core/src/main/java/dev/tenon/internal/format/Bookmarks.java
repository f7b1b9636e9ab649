package dev.tenon.internal.format;

import dev.tenon.internal.data.row.Fields;

/** Lets a {@link RecordReader} go back to rows whose text it still holds. */
public interface Bookmarks {
    int NONE = -1;

    /** A mark of the current row, or {@link #NONE}. */
    int mark();

    /** The values of a marked row. Those of the current row are lost. */
    Fields goBackTo(int mark);
}

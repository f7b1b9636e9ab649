package dev.tenon.internal.plan;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.data.row.RowView;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One side of a comparison. */
public interface Comparand extends Serializable {
    /** A reader for one thread. */
    Reader newReader();

    /** What it returns holds until its next call. */
    interface Reader {
        @Nullable
        OrderedValue read(RowView left, RowView right);
    }
}

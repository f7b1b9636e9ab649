package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.text.RegularRows;
import dev.tenon.internal.plan.Projection;
import org.jspecify.annotations.Nullable;

/** How the regular rows of a text file get their slots. Each method takes the rows from {@code first} up to {@code end}. */
interface RegularSlots extends DeferredSlots {
    int LONG_ROW_BYTES = 1 << 20;

    /** Null if the rows of this layout must be made one at a time. */
    static @Nullable RegularSlots of(Projection layout, RegularRows rows, TextContent content, boolean defers) {
        RegularSlots verbatim = VerbatimSlots.of(layout, rows, content.columns().size(), defers);
        return verbatim == null && defers ? EvaluatedSlots.of(layout, rows, content) : verbatim;
    }

    /** A longer row is left to be made by itself, which holds fewer copies of it. */
    default int longestRowBytes() {
        return LONG_ROW_BYTES;
    }

    /** Says which text the next block's rows are in. */
    void startBlock(byte[] text);

    /** Sets how many bytes each row has after its key. */
    void measure(int first, int end, int[] slotBytes);

    /** Fills those in. It may change the {@code keyEnds}. */
    void put(int first, int end, int[] keyEnds, byte[] target);
}

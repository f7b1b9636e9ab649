package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.Arrays;

/** Divides all sort keys into ranges, which are numbered in their order. */
public final class KeyRanges implements Serializable {
    private static final long serialVersionUID = 1;

    /** The least key of each range but the first. */
    private final byte[][] starts;

    KeyRanges(byte[][] starts) {
        this.starts = starts;
    }

    int count() {
        return starts.length + 1;
    }

    int rangeOf(byte[] bytes, int row) {
        int from = Row.keyStart(row);
        int to = Row.firstSlot(bytes, row);
        int range = 0;
        for (int last = starts.length; range < last; ) {
            int middle = (range + last) >>> 1;
            if (Arrays.compareUnsigned(bytes, from, to, starts[middle], 0, starts[middle].length) < 0) {
                last = middle;
            } else {
                range = middle + 1;
            }
        }
        return range;
    }
}

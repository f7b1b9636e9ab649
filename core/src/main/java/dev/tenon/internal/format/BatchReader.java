package dev.tenon.internal.format;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.data.type.DataType;
import org.jspecify.annotations.Nullable;

/** A reader of a format that stores columns apart. It decodes a column only for the rows that it is asked for. */
public interface BatchReader extends RecordReader {
    /** The most rows that a batch has. */
    int capacity();

    /** Moves to the first row of the next batch, in place of {@link #next}, and returns how many it has: 0 at the end. */
    int nextBatch();

    /** No row of the batch has more bytes of stored values. It is {@link Integer#MAX_VALUE} if some value may be bad. */
    int longestRow();

    /** Makes a row of the batch the current one. */
    Fields moveTo(int row);

    /** Fetches a field's text, or what a conversion makes of that. */
    Fetcher newFetcher(int field, @Nullable Conversion conversion);

    /** Fetches what {@link Fields#readNative} gives. */
    Fetcher newNativeFetcher(int field);

    /** Gets one column's values in a batch that has no bad value. */
    interface Fetcher {
        /** Sets the spans of the first {@code count} of {@code rows}. They hold until the next call or batch. */
        void fetch(int[] rows, int count, ValueVector into);
    }

    /** It depends on the value alone, so that each entry of a dictionary is converted once. */
    interface Conversion {
        /** Appends what a value or a null becomes, and returns its {@link dev.tenon.internal.data.row.Kind}. */
        int append(Value value, Block out);

        /** True if it need not be shown the values of a type, as it changes only their nulls. */
        boolean keepsValuesOf(DataType type);
    }
}

package dev.tenon.internal.exec.range;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.plan.Comparand;
import dev.tenon.internal.plan.RangeCondition;
import org.jspecify.annotations.Nullable;

/** Reads one bound, the low or the high, from the right rows themselves. One thread uses it. */
final class Bounds {
    private final HashTable table;
    private final boolean strict;

    private final Comparand.Reader right;
    private final Comparand.Reader otherRight;
    private final RowView noRow = new RowView();
    private final RowView rightRow = new RowView();

    Bounds(HashTable table, RangeCondition.Bound bound) {
        this.table = table;
        this.strict = bound.strict();

        this.right = bound.right().newReader();
        this.otherRight = bound.right().newReader();
    }

    boolean isStrict() {
        return strict;
    }

    @Nullable
    OrderedValue ofRight(long address) {
        return read(right, address);
    }

    /** For a row that is in the index, which has no nulls. */
    OrderedValue ofIndexed(long address) {
        return requireNonNull(ofRight(address));
    }

    int compareIndexed(long address, long otherAddress, boolean asNumbers) {
        return ofIndexed(address).compareWith(requireNonNull(read(otherRight, otherAddress)), asNumbers);
    }

    private @Nullable OrderedValue read(Comparand.Reader reader, long address) {
        rightRow.pointAt(table.page(address), HashTable.row(address));
        return reader.read(noRow, rightRow);
    }
}

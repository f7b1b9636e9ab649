package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.expression.Evaluator;

/** Reads one bound, the low or the high, from the right rows themselves. One thread uses it. */
final class Bounds {
    private final HashTable table;
    private final boolean strict;
    private final Evaluator right;
    private final Evaluator otherRight;
    private final RowView noRow = new RowView();
    private final RowView rightRow = new RowView();

    Bounds(HashTable table, RangeCondition.Bound bound) {
        this.table = table;
        this.strict = bound.strict();
        this.right = bound.right().newEvaluator();
        this.otherRight = bound.right().newEvaluator();
    }

    boolean isStrict() {
        return strict;
    }

    Value at(long address) {
        return read(right, address);
    }

    int compare(long address, long otherAddress) {
        return at(address).compareBytes(read(otherRight, otherAddress));
    }

    private Value read(Evaluator values, long address) {
        rightRow.pointAt(table.page(address), HashTable.row(address));
        return values.evaluate(noRow, rightRow);
    }
}

package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;

/** Finds the slots that a projection takes from one side of a pair, for writers that copy them as they lie. */
final class SlotPlaces {
    /** Where each slot starts, up to the end of the last that is taken. */
    final int[] starts;

    SlotPlaces(Projection projection, Side side) {
        int count = 0;
        for (Expression expression : projection.expressions()) {
            SlotValue value = slotOf(expression);
            count = value.side() == side ? Math.max(count, value.slot() + 1) : count;
        }
        starts = new int[count + 1];
    }

    static boolean areAllThatIsRead(Projection projection) {
        boolean all = projection.filter() == null;
        for (Expression expression : projection.expressions()) {
            all &= expression.operation() instanceof SlotValue;
        }
        return all;
    }

    static SlotValue slotOf(Expression expression) {
        return (SlotValue) expression.operation();
    }

    /** Returns false if a value must be put in place of a slot, or an error raised: that is for a general writer. */
    boolean find(byte[] bytes, int row) {
        if (starts.length == 1 || row == PairWriter.NO_ROW) {
            return starts.length == 1;
        }
        int slot = Row.firstSlot(bytes, row);
        int kinds = 0;
        starts[0] = slot;
        for (int next = 1; next < starts.length; next++) {
            kinds |= 1 << Row.slotKind(bytes, slot);
            slot = Row.nextSlot(bytes, slot);
            starts[next] = slot;
        }
        return (kinds & (1 << Kind.ABSENT | 1 << Kind.UNWRITABLE)) == 0;
    }
}

package dev.tenon.internal.exec.pair;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Columns;
import dev.tenon.internal.data.row.DeferredColumns;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.SlotColumns;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows pairs as columns to a lane that takes those, where the cells are slots and the left ones are columns already. No
 * row is made: only the right rows' slots are copied together.
 */
public final class PairColumns implements Columns {
    /** Bounds what a lane is given at once, however long the rows. */
    private static final int FULL_BYTES = 128 << 10;

    private final int[] slots;
    private final boolean[] isLeft;
    private final Block absentSlots = new Block();
    private final int[] leftPlaces = new int[MAX_ROWS];
    private final Block rightBytes = new Block();
    private final SlotColumns rightSlots = new SlotColumns();
    private @Nullable DeferredColumns leftSlots;

    PairColumns(List<Expression> cells) {
        slots = new int[cells.size()];
        isLeft = new boolean[slots.length];
        for (int cell = 0; cell < slots.length; cell++) {
            SlotValue value = SlotPlaces.slotOf(cells.get(cell));
            slots[cell] = value.slot();
            isLeft[cell] = value.side() == Side.LEFT;
            while (!isLeft[cell] && absentSlots.length() <= value.slot() * Row.SLOT_HEADER_BYTES) {
                Row.endSlot(absentSlots, Row.beginSlot(absentSlots), Kind.ABSENT);
            }
        }
    }

    /** Passes on pairs whose left rows have been announced to those columns. */
    public void write(DeferredColumns left, PairBatch pairs, BufferedLane lane) {
        leftSlots = left;
        for (int pair = 0; pair < pairs.count; ) {
            pair = gather(left, pairs, pair);
            rightSlots.setBytes(rightBytes.bytes());
            lane.addColumns(this);
            rightSlots.clear();
            rightBytes.clear();
        }
        leftSlots = null;
    }

    /** Returns the first pair that it had no room for. */
    private int gather(DeferredColumns left, PairBatch pairs, int first) {
        byte[] lefts = pairs.block.bytes();
        int end = Math.min(pairs.count, first + Math.min(MAX_ROWS, 1 + FULL_BYTES / Math.max(1, left.longestRow())));
        int pair = first;
        for (; pair < end && rightBytes.length() < FULL_BYTES; pair++) {
            leftPlaces[pair - first] = left.placeOf(lefts, pairs.lefts[pair]);
            int row = pairs.rightRow(pair);
            if (row == PairWriter.NO_ROW) {
                addRight(absentSlots.bytes(), 0, absentSlots.length());
            } else {
                byte[] page = pairs.rightPage(pair);
                int from = Row.firstSlot(page, row);
                addRight(page, from, row + Row.length(page, row) - from);
            }
        }
        return pair;
    }

    private void addRight(byte[] source, int from, int length) {
        int at = rightBytes.skip(length);
        Bytes.copy(source, from, rightBytes.bytes(), at, length);
        rightSlots.add(at);
    }

    @Override
    public int rows() {
        return rightSlots.rows();
    }

    @Override
    public ValueVector values(int column) {
        return isLeft[column] ? requireNonNull(leftSlots).column(slots[column]) : rightSlots.values(slots[column]);
    }

    @Override
    public int[] places(int column) {
        return isLeft[column] ? leftPlaces : rightSlots.places(slots[column]);
    }
}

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
    private int leftRowBytes;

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

    /** Starts on pairs whose left rows have been announced to those columns. */
    public void start(DeferredColumns left) {
        leftSlots = left;
        leftRowBytes = left.longestRow();
    }

    /** Returns whether it is full, and must be {@linkplain #passTo passed on}. */
    public boolean add(int leftPlace, byte[] right, int rightRow) {
        leftPlaces[rows()] = leftPlace;
        if (rightRow == PairWriter.NO_ROW) {
            addRight(absentSlots.bytes(), 0, absentSlots.length());
        } else {
            int from = Row.firstSlot(right, rightRow);
            addRight(right, from, rightRow + Row.length(right, rightRow) - from);
        }
        return rows() == MAX_ROWS || rightBytes.length() + (long) rows() * leftRowBytes > FULL_BYTES;
    }

    private void addRight(byte[] source, int from, int length) {
        int at = rightBytes.skip(length);
        Bytes.copy(source, from, rightBytes.bytes(), at, length);
        rightSlots.add(at);
    }

    public void passTo(BufferedLane lane) {
        if (rows() > 0) {
            rightSlots.setBytes(rightBytes.bytes());
            lane.addColumns(this);
            rightSlots.clear();
            rightBytes.clear();
        }
    }

    /** Passes on what is left, and lets go of the left columns. */
    public void end(BufferedLane lane) {
        passTo(lane);
        leftSlots = null;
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

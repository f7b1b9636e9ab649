package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.Cell;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;
import java.util.List;

/** The usual row of columns, which is neighbouring slots of the left row and then of the right, as two copies. */
final class TwoRunRowWriter implements PairWriter {
    private final int leftSlots;
    private final int rightSlots;
    private final int firstRightSlot;
    private final PairWriter general;

    TwoRunRowWriter(Projection projection, PairWriter general) {
        List<Cell> cells = projection.cells();
        this.general = general;
        leftSlots = leftRun(cells);
        rightSlots = cells.size() - leftSlots;
        firstRightSlot = rightSlots == 0 ? 0 : pickOf(cells, leftSlots).right();
    }

    static boolean fits(Projection projection) {
        List<Cell> cells = projection.cells();
        boolean fits = projection instanceof Projection.Columns && projection.filter() == null;
        for (Cell cell : cells) {
            fits &= cell.choices().size() == 1 && cell.fallback().kind() == Kind.NULL;
        }
        int first = fits ? leftRun(cells) : 0;
        for (int index = first; fits && index < cells.size(); index++) {
            Pick pick = pickOf(cells, index);
            fits = pick.left() == Pick.NONE
                    && pick.right() == pickOf(cells, first).right() + index - first;
        }
        return fits;
    }

    private static int leftRun(List<Cell> cells) {
        int count = 0;
        while (count < cells.size() && pickOf(cells, count).left() == count) {
            count++;
        }
        return count;
    }

    private static Pick pickOf(List<Cell> cells, int index) {
        return cells.get(index).choices().get(0);
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        if (leftRow == NO_ROW || rightRow == NO_ROW) {
            general.append(left, leftRow, right, rightRow, standing, out);
            return;
        }
        int row = Row.beginWithoutKey(out);
        int leftStart = Row.firstSlot(left, leftRow);
        out.append(left, leftStart, pass(left, leftStart, leftSlots) - leftStart);
        int rightStart = pass(right, Row.firstSlot(right, rightRow), firstRightSlot);
        out.append(right, rightStart, pass(right, rightStart, rightSlots) - rightStart);
        Row.end(out, row, Row.id(left, leftRow));
    }

    private static int pass(byte[] bytes, int firstSlot, int count) {
        int slot = firstSlot;
        for (int passed = 0; passed < count; passed++) {
            slot = Row.nextSlot(bytes, slot);
        }
        return slot;
    }
}

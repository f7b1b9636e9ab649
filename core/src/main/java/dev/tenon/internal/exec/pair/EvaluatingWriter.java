package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.plan.Projection;

/** Applies any projection, by evaluating its expressions. */
final class EvaluatingWriter implements PairWriter {
    private final Projector projector;
    private final RowOrigins origins;
    private final RowView leftView = new RowView();
    private final RowView rightView = new RowView();
    private long droppedRows;

    EvaluatingWriter(Projection projection, RowOrigins origins) {
        this.projector = new Projector(projection);
        this.origins = origins;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        pointAt(leftView, left, leftRow);
        pointAt(rightView, right, rightRow);
        try {
            // The left row's id restores the order after a spill.
            if (!projector.append(leftView, rightView, leftRow == NO_ROW ? 0 : Row.id(left, leftRow), out)) {
                droppedRows++;
            }
        } catch (BadRowException e) {
            throw origins.failure(e, leftView, rightView);
        }
    }

    private static void pointAt(RowView view, byte[] bytes, int row) {
        if (row == NO_ROW) {
            view.pointAtNoRow();
        } else {
            view.pointAt(bytes, row);
        }
    }

    @Override
    public long droppedRows() {
        return droppedRows;
    }
}

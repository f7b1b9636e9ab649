package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;

/** Makes a row with a slot for each cell. It has the id of its left row, which restores the order after a spill. */
final class RowWriter implements PairWriter {
    private final Cells cells;
    private final int step;
    private final boolean feedsNextStep;
    private final Pick[] key;
    private final boolean nullsEqual;

    RowWriter(Projection projection, int step) {
        this.cells = new Cells(projection);
        this.step = step;
        Projection.NextStep next = projection instanceof Projection.NextStep nextStep ? nextStep : null;
        this.feedsNextStep = next != null;
        this.key = next == null ? new Pick[0] : next.key().toArray(new Pick[0]);
        this.nullsEqual = next != null && next.nullsEqual();
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        if (!cells.pointAt(left, leftRow, right, rightRow)) {
            return;
        }
        int row = Row.begin(out);
        boolean anyBlank = false;
        for (int part = 0; part < key.length; part++) {
            CompositeKey.beginPart(part, out);
            Value canonical = cells.read(key[part]);
            if (canonical.isNull()) {
                out.append(CompositeKey.NULL_PART);
                anyBlank = true;
            } else {
                canonical.appendTo(out);
            }
        }
        Row.endKey(out, row, anyBlank && !nullsEqual);
        if (feedsNextStep && leftRow == NO_ROW) {
            Lineage.appendOfRight(step + 1, Row.id(right, rightRow), out);
        } else if (feedsNextStep) {
            Lineage.append(step, left, leftRow, standing, out);
        }
        for (int cell = 0; cell < cells.count(); cell++) {
            Row.appendSlot(out, cells.read(cell));
        }
        Row.end(out, row, leftRow == NO_ROW ? 0 : Row.id(left, leftRow));
    }
}

package dev.tenon.internal.exec.pair;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.Cell;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;
import java.util.List;

/** The usual line, which is one run from each side, with no loop over cells. */
final class TwoRunLineWriter implements PairWriter {
    private final byte delimiter;
    private final PairWriter general;

    TwoRunLineWriter(Projection.Lines projection, PairWriter general) {
        this.delimiter = projection.style().delimiter().getBytes(UTF_8)[0];
        this.general = general;
    }

    static boolean fits(Projection.Lines projection) {
        List<Cell> cells = projection.cells();
        return projection.filter() == null
                && projection.style().delimiter().getBytes(UTF_8).length == 1
                && cells.size() == 2
                && picks(cells.get(0), 0, Pick.NONE)
                && picks(cells.get(1), Pick.NONE, 0);
    }

    private static boolean picks(Cell cell, int leftSlot, int rightSlot) {
        List<Pick> choices = cell.choices();
        return choices.size() == 1
                && choices.get(0).left() == leftSlot
                && choices.get(0).right() == rightSlot;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        if (leftRow == NO_ROW || rightRow == NO_ROW || !appendBoth(left, leftRow, right, rightRow, out)) {
            general.append(left, leftRow, right, rightRow, standing, out);
        }
    }

    private boolean appendBoth(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        int leftSlot = Row.firstSlot(left, leftRow);
        int rightSlot = Row.firstSlot(right, rightRow);
        if (Row.slotKind(left, leftSlot) != Kind.TEXT || Row.slotKind(right, rightSlot) != Kind.TEXT) {
            return false;
        }
        int leftLength = Row.slotLength(left, leftSlot);
        int rightLength = Row.slotLength(right, rightSlot);
        int at = out.skip(leftLength + rightLength + 2);
        byte[] line = out.bytes();
        System.arraycopy(left, leftSlot + Row.SLOT_HEADER_BYTES, line, at, leftLength);
        line[at + leftLength] = delimiter;
        System.arraycopy(right, rightSlot + Row.SLOT_HEADER_BYTES, line, at + leftLength + 1, rightLength);
        line[at + leftLength + rightLength + 1] = '\n';
        out.addRows(1);
        return true;
    }
}

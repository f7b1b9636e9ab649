package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.Cell;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the usual row for a next step, whose key is one slot of a pair and whose cells are others. Those are copied as
 * they lie, with their headers, and neighbours in one piece.
 */
final class SlotCopier implements PairWriter {
    private final int step;
    private final PairWriter general;
    private final boolean keyIsLeft;
    private final int keySlot;
    private final Span[] spans;
    /** Where each slot starts, up to the end of the last that is used. */
    private final int[] leftStarts;

    private final int[] rightStarts;

    private record Span(boolean isLeft, int firstSlot, int endSlot) {}

    SlotCopier(Projection.NextStep projection, int step, PairWriter general) {
        this.step = step;
        this.general = general;
        Pick key = projection.key().get(0);
        keyIsLeft = key.left() != Pick.NONE;
        keySlot = Math.max(key.left(), key.right());
        int lastLeft = key.left();
        int lastRight = key.right();
        List<Span> found = new ArrayList<>();
        for (Cell cell : projection.cells()) {
            Pick pick = cell.choices().get(0);
            boolean isLeft = pick.left() != Pick.NONE;
            int slot = Math.max(pick.left(), pick.right());
            Span last = found.isEmpty() ? null : found.get(found.size() - 1);
            if (last != null && last.isLeft() == isLeft && last.endSlot() == slot) {
                found.set(found.size() - 1, new Span(isLeft, last.firstSlot(), slot + 1));
            } else {
                found.add(new Span(isLeft, slot, slot + 1));
            }
            lastLeft = Math.max(lastLeft, pick.left());
            lastRight = Math.max(lastRight, pick.right());
        }
        spans = found.toArray(new Span[0]);
        leftStarts = new int[lastLeft + 2];
        rightStarts = new int[lastRight + 2];
    }

    static boolean fits(Projection.NextStep projection) {
        boolean fits = projection.filter() == null
                && projection.key().size() == 1
                && isOfOneSide(projection.key().get(0));
        for (Cell cell : projection.cells()) {
            fits &= cell.choices().size() == 1
                    && isOfOneSide(cell.choices().get(0))
                    && cell.fallback().kind() == Kind.ABSENT;
        }
        return fits;
    }

    private static boolean isOfOneSide(Pick pick) {
        return pick.left() == Pick.NONE || pick.right() == Pick.NONE;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        if (leftRow == NO_ROW || rightRow == NO_ROW || !copy(left, leftRow, right, rightRow, standing, out)) {
            general.append(left, leftRow, right, rightRow, standing, out);
        }
    }

    private boolean copy(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        findSlots(left, leftRow, leftStarts);
        findSlots(right, rightRow, rightStarts);
        byte[] keyBytes = keyIsLeft ? left : right;
        int key = (keyIsLeft ? leftStarts : rightStarts)[keySlot];
        if (Row.slotKind(keyBytes, key) <= Kind.NULL) {
            return false;
        }
        int row = Row.begin(out);
        append(keyBytes, key + Row.SLOT_HEADER_BYTES, Row.slotLength(keyBytes, key), out);
        Row.endKey(out, row);
        Lineage.append(step, left, leftRow, standing, out);
        for (Span span : spans) {
            int[] starts = span.isLeft() ? leftStarts : rightStarts;
            int from = starts[span.firstSlot()];
            append(span.isLeft() ? left : right, from, starts[span.endSlot()] - from, out);
        }
        Row.end(out, row, Row.id(left, leftRow));
        return true;
    }

    private static void findSlots(byte[] bytes, int row, int[] starts) {
        int slot = Row.firstSlot(bytes, row);
        starts[0] = slot;
        for (int next = 1; next < starts.length; next++) {
            slot = Row.nextSlot(bytes, slot);
            starts[next] = slot;
        }
    }

    private static void append(byte[] source, int from, int length, Block out) {
        int at = out.skip(length);
        Bytes.copy(source, from, out.bytes(), at, length);
    }
}

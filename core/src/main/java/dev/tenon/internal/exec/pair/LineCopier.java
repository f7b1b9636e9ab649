package dev.tenon.internal.exec.pair;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;

/** Makes the usual line, whose runs of text were all spelled in the scans. */
final class LineCopier implements PairWriter {
    private final PairWriter general;
    private final Speller speller;
    private final SlotPlaces leftSlots;
    private final SlotPlaces rightSlots;
    private final boolean[] isLeft;
    private final int[] slots;

    LineCopier(Projection projection, PairWriter general) {
        this.general = general;
        speller = new Speller(requireNonNull(projection.lineStyle()));
        leftSlots = new SlotPlaces(projection, Side.LEFT);
        rightSlots = new SlotPlaces(projection, Side.RIGHT);
        slots = new int[projection.cells().size()];
        isLeft = new boolean[slots.length];
        for (int cell = 0; cell < slots.length; cell++) {
            SlotValue value = SlotPlaces.slotOf(projection.cells().get(cell));
            slots[cell] = value.slot();
            isLeft[cell] = value.side() == Side.LEFT;
        }
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        if (!leftSlots.find(left, leftRow) || !rightSlots.find(right, rightRow)) {
            general.append(left, leftRow, right, rightRow, out);
            return;
        }
        int lineStart = out.length();
        for (int cell = 0; cell < slots.length; cell++) {
            if (cell > 0) {
                speller.appendDelimiter(out);
            }
            int[] starts = isLeft[cell] ? leftSlots.starts : rightSlots.starts;
            int from = starts[slots[cell]] + Row.SLOT_HEADER_BYTES;
            out.append(isLeft[cell] ? left : right, from, starts[slots[cell] + 1] - from);
        }
        speller.endLine(lineStart, out);
        out.addRows(1);
    }
}

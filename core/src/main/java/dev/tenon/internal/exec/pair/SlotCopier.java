package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the usual row, whose key and cells are slots of a pair. Neighbours are copied in one piece, with their headers. */
final class SlotCopier implements PairWriter {
    private final PairWriter general;
    private final SlotPlaces leftSlots;
    private final SlotPlaces rightSlots;
    private final @Nullable SlotValue key;
    private final Span[] spans;

    private record Span(Side side, int firstSlot, int endSlot) {}

    SlotCopier(Projection projection, PairWriter general) {
        this.general = general;
        leftSlots = new SlotPlaces(projection, Side.LEFT);
        rightSlots = new SlotPlaces(projection, Side.RIGHT);
        Expression keyValue = projection.key();
        key = keyValue == null ? null : SlotPlaces.slotOf(keyValue);
        List<Span> found = new ArrayList<>();
        for (Expression cell : projection.cells()) {
            SlotValue value = SlotPlaces.slotOf(cell);
            Span last = found.isEmpty() ? null : found.get(found.size() - 1);
            if (last != null && last.side() == value.side() && last.endSlot() == value.slot()) {
                found.set(found.size() - 1, new Span(last.side(), last.firstSlot(), value.slot() + 1));
            } else {
                found.add(new Span(value.side(), value.slot(), value.slot() + 1));
            }
        }
        spans = found.toArray(new Span[0]);
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        if (leftRow == NO_ROW || !leftSlots.find(left, leftRow) || !rightSlots.find(right, rightRow)) {
            general.append(left, leftRow, right, rightRow, out);
            return;
        }
        int row = Row.begin(out);
        Row.endKey(out, row, key != null && !appendKey(key, key.side() == Side.LEFT ? left : right, out));
        for (Span span : spans) {
            int[] starts = startsOf(span.side());
            int from = starts[span.firstSlot()];
            append(span.side() == Side.LEFT ? left : right, from, starts[span.endSlot()] - from, out);
        }
        Row.end(out, row, Row.id(left, leftRow));
    }

    /** Returns false if it is null. */
    private boolean appendKey(SlotValue value, byte[] bytes, Block out) {
        int slot = startsOf(value.side())[value.slot()];
        append(bytes, slot + Row.SLOT_HEADER_BYTES, Row.slotLength(bytes, slot), out);
        return Row.slotKind(bytes, slot) > Kind.NULL;
    }

    private int[] startsOf(Side side) {
        return side == Side.LEFT ? leftSlots.starts : rightSlots.starts;
    }

    private static void append(byte[] source, int from, int length, Block out) {
        int at = out.skip(length);
        Bytes.copy(source, from, out.bytes(), at, length);
    }
}

package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the usual row, whose key and cells are slots of a pair. Neighbours are copied in one piece, with their headers. */
final class SlotCopier implements PairWriter {
    private final List<Expression> cells;
    private final PairWriter general;
    private final SlotPlaces leftSlots;
    private final SlotPlaces rightSlots;
    private final @Nullable SlotValue key;
    private final Span[] spans;
    /** Whether an absent right row leaves its slots absent, and puts no value in their place. */
    private final boolean leavesAbsent;

    private final Value scratch = new Value();

    private record Span(Side side, int firstSlot, int endSlot) {}

    SlotCopier(Projection projection, PairWriter general) {
        this.general = general;
        cells = projection.cells();
        leftSlots = new SlotPlaces(projection, Side.LEFT);
        rightSlots = new SlotPlaces(projection, Side.RIGHT);
        Expression keyValue = projection.key();
        key = keyValue == null ? null : SlotPlaces.slotOf(keyValue);
        List<Span> found = new ArrayList<>();
        boolean fills = key != null && key.side() == Side.RIGHT;
        for (Expression cell : projection.cells()) {
            SlotValue value = SlotPlaces.slotOf(cell);
            fills |= value.side() == Side.RIGHT && value.whenAbsent() != null;
            Span last = found.isEmpty() ? null : found.get(found.size() - 1);
            if (last != null && last.side() == value.side() && last.endSlot() == value.slot()) {
                found.set(found.size() - 1, new Span(last.side(), last.firstSlot(), value.slot() + 1));
            } else {
                found.add(new Span(value.side(), value.slot(), value.slot() + 1));
            }
        }
        spans = found.toArray(new Span[0]);
        leavesAbsent = !fills;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        if (leftRow == NO_ROW || !leftSlots.find(left, leftRow) || !findRight(right, rightRow)) {
            general.append(left, leftRow, right, rightRow, out);
            return;
        }
        int row = Row.begin(out);
        Row.endKey(out, row, key != null && !appendKey(key, key.side() == Side.LEFT ? left : right, out));
        for (Span span : spans) {
            if (span.side() == Side.LEFT) {
                append(span, left, leftSlots.starts, out);
            } else {
                appendRight(span, right, rightRow, out);
            }
        }
        Row.end(out, row, Row.id(left, leftRow));
    }

    @Override
    public boolean appendDeferred(
            DeferredSlots slots, byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        if (!findRight(right, rightRow)) {
            return false;
        }
        int row = Row.begin(out);
        if (key != null && key.side() == Side.LEFT) {
            slots.read(left, leftRow, key.slot(), scratch);
            scratch.appendTo(out);
            Row.endKey(out, row, scratch.isNull());
        } else {
            Row.endKey(out, row, key != null && !appendKey(key, right, out));
        }
        for (Span span : spans) {
            if (span.side() == Side.LEFT) {
                slots.appendSlots(left, leftRow, span.firstSlot(), span.endSlot(), scratch, out);
            } else {
                appendRight(span, right, rightRow, out);
            }
        }
        Row.end(out, row, Row.id(left, leftRow));
        return true;
    }

    @Override
    public @Nullable PairColumns newColumns() {
        return key == null && leavesAbsent ? new PairColumns(cells) : null;
    }

    private boolean findRight(byte[] right, int rightRow) {
        return rightRow == NO_ROW ? leavesAbsent : rightSlots.find(right, rightRow);
    }

    private void appendRight(Span span, byte[] right, int rightRow, Block out) {
        if (rightRow != NO_ROW) {
            append(span, right, rightSlots.starts, out);
            return;
        }
        for (int slot = span.firstSlot(); slot < span.endSlot(); slot++) {
            Row.endSlot(out, Row.beginSlot(out), Kind.ABSENT);
        }
    }

    private static void append(Span span, byte[] source, int[] starts, Block out) {
        append(source, starts[span.firstSlot()], starts[span.endSlot()] - starts[span.firstSlot()], out);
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

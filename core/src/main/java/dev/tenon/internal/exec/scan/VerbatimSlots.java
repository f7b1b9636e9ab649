package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.text.RegularRows;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Spelled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Slots that are stretches of a row's own text. Those of a deferred row stay where they are. */
final class VerbatimSlots implements RegularSlots {
    private static final int SPAN_BYTES = Long.BYTES;

    private final RegularRows regular;
    private final int boundsPerRow;
    private final boolean defers;
    private final List<List<Spelled.Stretch>> slots;
    private final int[] slotStarts = new int[RegularRows.MOST_ROWS];

    private byte[] text = new byte[0];

    private VerbatimSlots(RegularRows regular, int width, boolean defers, List<List<Spelled.Stretch>> slots) {
        this.regular = regular;
        this.boundsPerRow = width + 1;
        this.defers = defers;
        this.slots = slots;
    }

    /** Null if some cell is anything else, or is deferred and has several stretches. */
    static @Nullable VerbatimSlots of(Projection layout, RegularRows regular, int width, boolean defers) {
        List<List<Spelled.Stretch>> slots = new ArrayList<>();
        for (Expression cell : layout.cells()) {
            List<Spelled.Stretch> stretches = Spelled.verbatimStretches(cell);
            if (stretches.isEmpty() || (defers && stretches.size() > 1)) {
                return null;
            }
            slots.add(stretches);
        }
        return new VerbatimSlots(regular, width, defers, slots);
    }

    @Override
    public int longestRowBytes() {
        return defers ? Integer.MAX_VALUE : RegularSlots.super.longestRowBytes();
    }

    @Override
    public void startBlock(byte[] bytes) {
        text = bytes;
    }

    @Override
    public void measure(int first, int end, int[] slotBytes) {
        // Each stretch is measured with a delimiter, which the last of a slot does not have.
        Arrays.fill(slotBytes, first, end, count() * (defers ? SPAN_BYTES : Row.SLOT_HEADER_BYTES - 1));
        for (int slot = 0; !defers && slot < count(); slot++) {
            for (Spelled.Stretch stretch : slots.get(slot)) {
                addLengths(first, end, stretch.first(), stretch.end(), slotBytes);
            }
        }
    }

    private void addLengths(int first, int end, int firstField, int endField, int[] slotBytes) {
        int[] bounds = regular.bounds();
        for (int row = first, bound = regular.firstBound(first); row < end; row++, bound += boundsPerRow) {
            slotBytes[row] += bounds[bound + endField] - bounds[bound + firstField];
        }
    }

    @Override
    public void put(int first, int end, int[] keyEnds, byte[] target) {
        for (int slot = 0; slot < count(); slot++) {
            List<Spelled.Stretch> stretches = slots.get(slot);
            if (defers) {
                putSpans(first, end, stretches.get(0).first(), stretches.get(0).end(), keyEnds, target);
                continue;
            }
            System.arraycopy(keyEnds, first, slotStarts, first, end - first);
            for (int index = 0; index < stretches.size(); index++) {
                putText(first, end, stretches.get(index), index == 0 ? Row.SLOT_HEADER_BYTES : 1, keyEnds, target);
            }
        }
    }

    /** This and the next move the places on past what they put. */
    private void putSpans(int first, int end, int firstField, int endField, int[] places, byte[] target) {
        int[] bounds = regular.bounds();
        for (int row = first, bound = regular.firstBound(first); row < end; row++, bound += boundsPerRow) {
            int from = bounds[bound + firstField] + 1;
            Bytes.putLong(target, places[row], ValueVector.span(Kind.TEXT, from, bounds[bound + endField] - from));
            places[row] += SPAN_BYTES;
        }
    }

    /** Leaves a gap before the text, for a delimiter or for the slot's header, which it brings up to date. */
    private void putText(int first, int end, Spelled.Stretch stretch, int gapBytes, int[] places, byte[] target) {
        int[] bounds = regular.bounds();
        byte delimiter = regular.delimiter();
        for (int row = first, bound = regular.firstBound(first); row < end; row++, bound += boundsPerRow) {
            int from = bounds[bound + stretch.first()] + 1;
            int length = bounds[bound + stretch.end()] - from;
            int at = places[row] + gapBytes;
            target[at - 1] = delimiter;
            places[row] = at + length;
            Row.putSlotHeader(target, slotStarts[row], at + length, Kind.TEXT);
            System.arraycopy(text, from, target, at, length);
        }
    }

    @Override
    public int count() {
        return slots.size();
    }

    @Override
    public void read(byte[] rows, int row, int slot, Value into) {
        long span = Bytes.getLong(rows, Row.firstSlot(rows, row) + SPAN_BYTES * slot);
        into.set(Kind.TEXT, text, ValueVector.from(span), ValueVector.length(span));
    }

    @Override
    public void readFirstSlots(byte[] rows, int[] starts, int count, ValueVector into) {
        long[] spans = into.spans;
        for (int index = 0; index < count; index++) {
            int row = starts[index];
            spans[index] = Row.isDeferred(rows, row) ? Bytes.getLong(rows, Row.firstSlot(rows, row)) : Kind.ABSENT;
        }
        into.bytes = text;
    }
}

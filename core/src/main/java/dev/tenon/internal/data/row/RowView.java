package dev.tenon.internal.data.row;

import java.util.Arrays;

/** A reusable view of the slots of one {@link Row}, or of no row: then every slot is {@link Kind#ABSENT}. */
public final class RowView implements Fields {
    private byte[] bytes = new byte[0];
    private int row;
    private boolean present;

    /** Where the first slots start. Later ones are looked for when they are read. */
    private int[] starts = new int[4];

    private int known;

    public void pointAt(byte[] source, int start) {
        if (bytes != source) {
            bytes = source;
        }
        row = start;
        starts[0] = Row.firstSlot(source, start);
        known = 1;
        present = true;
    }

    public void pointAtNoRow() {
        present = false;
    }

    public long id() {
        return Row.id(bytes, row);
    }

    public boolean isPresent() {
        return present;
    }

    @Override
    public int count() {
        int end = row + Row.length(bytes, row);
        while (starts[known - 1] < end) {
            findNext();
        }
        return known - 1;
    }

    @Override
    public void read(int slot, Value into) {
        if (!present) {
            into.setEmpty(Kind.ABSENT);
            return;
        }
        while (known <= slot) {
            findNext();
        }
        into.setSlot(bytes, starts[slot]);
    }

    private void findNext() {
        if (known == starts.length) {
            starts = Arrays.copyOf(starts, known * 2);
        }
        starts[known] = Row.nextSlot(bytes, starts[known - 1]);
        known++;
    }

    /** Appends neighbouring slots, with their headers. */
    public void appendSlots(int first, int count, Block out) {
        if (present) {
            int from = pass(starts[0], first);
            out.append(bytes, from, pass(from, count) - from);
        }
        for (int slot = 0; !present && slot < count; slot++) {
            Row.endSlot(out, Row.beginSlot(out), Kind.ABSENT);
        }
    }

    private int pass(int firstSlot, int count) {
        int slot = firstSlot;
        for (int passed = 0; passed < count; passed++) {
            slot = Row.nextSlot(bytes, slot);
        }
        return slot;
    }
}

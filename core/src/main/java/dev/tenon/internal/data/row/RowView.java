package dev.tenon.internal.data.row;

import java.util.Arrays;

/** A reusable view of the slots of one {@link Row}, or of no row: then every slot is {@link Kind#ABSENT}. */
public final class RowView implements Fields {
    private byte[] bytes = new byte[0];
    private int[] starts = new int[16];
    private int row;
    private int count;
    private boolean present;

    public void pointAt(byte[] source, int row) {
        if (bytes != source) {
            bytes = source;
        }
        int end = row + Row.length(source, row);
        int found = 0;
        for (int slot = Row.firstSlot(source, row); slot < end; slot = Row.nextSlot(source, slot)) {
            if (found == starts.length) {
                starts = Arrays.copyOf(starts, found * 2);
            }
            starts[found++] = slot;
        }
        this.row = row;
        count = found;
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
        return count;
    }

    @Override
    public void read(int slot, Value into) {
        if (present) {
            into.setSlot(bytes, starts[slot]);
        } else {
            into.setEmpty(Kind.ABSENT);
        }
    }
}

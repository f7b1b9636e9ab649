package dev.tenon.internal.data.row;

import java.util.Arrays;

/** A reusable row that owns its bytes. Readers fill it from left to right. */
public final class RowBuilder implements Fields {
    private final Block text = new Block();
    private int[] ends = new int[16];
    private byte[] kinds = new byte[16];
    private int count;

    public void clear() {
        text.clear();
        count = 0;
    }

    /** Where the next value's bytes are appended before {@link #endValue} is called. */
    public Block text() {
        return text;
    }

    public void endValue(int kind) {
        if (count == ends.length) {
            ends = Arrays.copyOf(ends, count * 2);
            kinds = Arrays.copyOf(kinds, count * 2);
        }
        ends[count] = text.length();
        kinds[count++] = (byte) kind;
    }

    public void add(int kind, byte[] bytes, int from, int length) {
        text.append(bytes, from, length);
        endValue(kind);
    }

    public void add(int kind, String value) {
        text.append(value);
        endValue(kind);
    }

    public void addNull() {
        endValue(Kind.NULL);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public void read(int field, Value into) {
        int from = field == 0 ? 0 : ends[field - 1];
        into.set(kinds[field], text.bytes(), from, ends[field] - from);
    }
}

package dev.tenon.internal.data.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A reusable view of one value. Its array has {@link Bytes#SLACK} spare bytes at the end. */
public final class Value {
    private static final byte[] NOTHING = new byte[Bytes.SLACK];

    private byte[] bytes = NOTHING;
    private int from;
    private int length;
    private int kind = Kind.NULL;

    public static Value of(int kind, String text) {
        byte[] encoded = text.getBytes(UTF_8);
        Value value = new Value();
        value.set(kind, Arrays.copyOf(encoded, encoded.length + Bytes.SLACK), 0, encoded.length);
        return value;
    }

    public void set(int kind, byte[] bytes, int from, int length) {
        this.kind = kind;
        // Mostly it is the same array, and a reference store costs a write barrier.
        if (this.bytes != bytes) {
            this.bytes = bytes;
        }
        this.from = from;
        this.length = length;
    }

    public void set(Value other) {
        set(other.kind, other.bytes, other.from, other.length);
    }

    /** Views a slot of a {@link Row}. */
    public void setSlot(byte[] row, int slot) {
        set(Row.slotKind(row, slot), row, slot + Row.SLOT_HEADER_BYTES, Row.slotLength(row, slot));
    }

    public void setEmpty(int kind) {
        set(kind, NOTHING, 0, 0);
    }

    public int kind() {
        return kind;
    }

    /** True for an absent value too. */
    public boolean isNull() {
        return kind <= Kind.NULL;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int from() {
        return from;
    }

    public int to() {
        return from + length;
    }

    public int length() {
        return length;
    }

    public boolean is(byte[] text) {
        return Arrays.equals(bytes, from, to(), text, 0, text.length);
    }

    /** Orders the bytes as unsigned numbers, which for text is by code point. */
    public int compareBytes(Value other) {
        return Arrays.compareUnsigned(bytes, from, to(), other.bytes, other.from, other.to());
    }

    /** Its first seven bytes, as a number that sorts as they do. The lowest byte is 0, and free for the caller. */
    public long lead() {
        long first = length == 0 ? 0 : Bytes.getLong(bytes, from) & Bytes.firstBytes(Math.min(Long.BYTES - 1, length));
        return Long.reverseBytes(first) ^ Long.MIN_VALUE;
    }

    public void appendTo(Block block) {
        block.append(bytes, from, length);
    }

    public String text() {
        return new String(bytes, from, length, UTF_8);
    }
}

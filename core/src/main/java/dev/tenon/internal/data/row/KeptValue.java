package dev.tenon.internal.data.row;

/** A reusable copy of a value, which outlives the row that it was read from. */
public final class KeptValue {
    private final Block bytes = new Block(16);
    private final Value value = new Value();

    /** Returns the copy. */
    public Value set(Value source) {
        bytes.clear();
        source.appendTo(bytes);
        value.set(source.kind(), bytes.bytes(), 0, bytes.length());
        return value;
    }

    public Value get() {
        return value;
    }
}

package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** The text rule's spelling, from which other rules start, so that blanks and invisible characters never matter. */
public final class NormalText {
    private final TextKeyEncoder encoder = new TextKeyEncoder();
    private final Block bytes = new Block(32);
    private final Value normal = new Value();

    /** Empty for a blank value. It holds until the next call. */
    public Value of(Value value) {
        bytes.clear();
        encoder.append(value, bytes);
        normal.set(value.kind(), bytes.bytes(), 0, bytes.length());
        return normal;
    }
}

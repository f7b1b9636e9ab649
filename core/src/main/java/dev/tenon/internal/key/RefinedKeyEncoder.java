package dev.tenon.internal.key;

import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Value;

/** A rule that starts from the text rule's spelling, so that blanks and invisible characters never matter to it. */
abstract class RefinedKeyEncoder implements KeyEncoder {
    private final TextKeyEncoder text = new TextKeyEncoder();
    private final Block normal = new Block();

    @Override
    public final boolean append(Value value, Block out) {
        normal.clear();
        if (!text.append(value, normal)) {
            return false;
        }
        refine(normal.bytes(), normal.length(), value, out);
        return true;
    }

    /** Appends the canonical spelling of the first {@code length} bytes, which came from {@code original}. */
    abstract void refine(byte[] bytes, int length, Value original, Block out);
}

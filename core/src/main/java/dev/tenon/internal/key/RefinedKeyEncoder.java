package dev.tenon.internal.key;

import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Value;

/** A rule that starts from the text rule's spelling, so that blanks and invisible characters never matter to it. */
abstract class RefinedKeyEncoder implements KeyEncoder {
    private final TextKeyEncoder text = new TextKeyEncoder();
    private final Block normal = new Block();

    @Override
    public final boolean append(Value value, Block out) {
        if (normalize(value).length() == 0) {
            return false;
        }
        refine(normal.bytes(), normal.length(), value, out);
        return true;
    }

    /** The text rule's spelling, which is empty for a blank value. It holds until the next call. */
    final Block normalize(Value value) {
        normal.clear();
        text.append(value, normal);
        return normal;
    }

    /** Appends the canonical spelling of the first {@code length} bytes, which came from {@code original}. */
    abstract void refine(byte[] bytes, int length, Value original, Block out);
}

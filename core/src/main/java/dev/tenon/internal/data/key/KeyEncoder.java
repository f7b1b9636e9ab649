package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** Spells values so that equal ones are equal bytes: readable UTF-8 for a key, or any bytes for an order. */
public interface KeyEncoder {
    /**
     * Appends the canonical spelling of a value that is not null.
     *
     * @return false, having appended nothing, if the value is blank
     * @throws BadRowException if the rule cannot read the value
     */
    boolean append(Value value, Block out);

    /**
     * A short cut for text whose canonical spelling is as long as itself. Both arrays need their slack.
     *
     * @return where that spelling ends in {@code target}, or -1 if it takes {@link #append}
     */
    default int copyIfPlain(byte[] text, int from, int to, byte[] target, int at) {
        return -1;
    }

    /** Whether it changes no whole number that is in its one spelling. */
    default boolean keepsIntegers() {
        return false;
    }
}

package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** Spells one part of a key so that equal keys are equal bytes. The spelling is readable UTF-8. */
public interface KeyEncoder {
    /**
     * Appends the canonical spelling of a value that is not null.
     *
     * @return false, having appended nothing, if the value is blank
     * @throws BadRowException if the rule cannot read the value
     */
    boolean append(Value value, Block out);
}

package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** Reads values of one {@link Domain}, and spells the last one as a key or for its order. One thread uses it. */
interface ValueReader {
    /**
     * Whether the value is one of the domain.
     *
     * @throws BadRowException if it is, but cannot be compared
     */
    boolean read(Value value);

    void appendKey(Block out);

    void appendOrder(Block out);

    /** The error for a value that {@link #read} did not take. */
    BadRowException refusal(Value value);
}

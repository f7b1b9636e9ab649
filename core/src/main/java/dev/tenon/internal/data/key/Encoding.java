package dev.tenon.internal.data.key;

import java.io.Serializable;

/** A way to turn values into bytes that are equal, or in order, when the values are. Two that do the same are equal. */
public interface Encoding extends Serializable {
    /** An encoder for one thread. */
    KeyEncoder newEncoder();

    /** Whether some value is a bad row to it. */
    boolean mayFail();
}

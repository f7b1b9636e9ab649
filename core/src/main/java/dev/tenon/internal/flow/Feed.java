package dev.tenon.internal.flow;

import java.util.List;

/** A stream of blocks, cut into pieces that workers take in order. It is drained once. */
public interface Feed {
    /** Delivers every piece to one of the lanes, with one thread for each lane, and returns when all are done. */
    void drain(List<? extends Lane> lanes);
}

package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import java.util.List;

/** A stream of blocks, cut into pieces that workers take in order. It is drained once. */
public interface Feed {
    /** Delivers every piece to one of the lanes, with one thread for each lane, and returns when all are done. */
    void drain(List<? extends Lane> lanes);

    /** One block, for the first lane. */
    static Feed of(Block block) {
        return lanes -> {
            lanes.get(0).begin();
            if (block.rows() > 0) {
                lanes.get(0).accept(block);
            }
            lanes.get(0).end();
        };
    }
}

package dev.tenon.internal.spark;

import dev.tenon.internal.distributed.task.ShuffleKey;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.spark.Partitioner;

/** Sends each block to the reducer that its {@link ShuffleKey} names. */
final class BlockOrder extends Partitioner {
    private static final long serialVersionUID = 1;

    private final int reducers;

    /** The order of one reducer's blocks. */
    static final class Keys implements Comparator<byte[]>, Serializable {
        private static final long serialVersionUID = 1;

        @Override
        public int compare(byte[] one, byte[] other) {
            return Arrays.compareUnsigned(one, other);
        }
    }

    BlockOrder(int reducers) {
        this.reducers = reducers;
    }

    @Override
    public int numPartitions() {
        return reducers;
    }

    @Override
    public int getPartition(Object key) {
        return ShuffleKey.reducer((byte[]) key, reducers);
    }
}

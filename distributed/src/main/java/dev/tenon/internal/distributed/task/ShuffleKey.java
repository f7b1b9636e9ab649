package dev.tenon.internal.distributed.task;

import java.nio.ByteBuffer;

/** The key of a block in the shuffle: four numbers, big-endian so that they sort as unsigned bytes. */
public final class ShuffleKey {
    private static final int TABLE = Integer.BYTES;

    private ShuffleKey() {}

    /** Later tables come first, and the blocks of one table in the order of its rows. */
    public static byte[] of(int partition, TaskInput input, long sequence) {
        return ByteBuffer.allocate(3 * Integer.BYTES + Long.BYTES)
                .putInt(partition)
                .putInt(Integer.MAX_VALUE - input.table())
                .putInt(input.number())
                .putLong(sequence)
                .array();
    }

    /** The partitions are dealt out to the reducers in turn. */
    public static int reducer(byte[] key, int reducers) {
        return partition(key) % reducers;
    }

    public static int partition(byte[] key) {
        return ByteBuffer.wrap(key).getInt(0);
    }

    public static int table(byte[] key) {
        return Integer.MAX_VALUE - ByteBuffer.wrap(key).getInt(TABLE);
    }
}

package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.hadoop.task.TaskInput;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;

/** The key of a block in the shuffle: four numbers, big-endian so that Hadoop sorts them as bytes. */
final class ShuffleKey {
    private static final int TABLE = Integer.BYTES;

    private ShuffleKey() {}

    /** Later tables come first, and the blocks of one table in the order of its rows. */
    static BytesWritable of(int partition, TaskInput input, long sequence) {
        ByteBuffer key = ByteBuffer.allocate(3 * Integer.BYTES + Long.BYTES);
        return new BytesWritable(key.putInt(partition)
                .putInt(Integer.MAX_VALUE - input.table())
                .putInt(input.number())
                .putLong(sequence)
                .array());
    }

    static int partition(BytesWritable key) {
        return ByteBuffer.wrap(key.getBytes()).getInt(0);
    }

    static int table(BytesWritable key) {
        return Integer.MAX_VALUE - ByteBuffer.wrap(key.getBytes()).getInt(TABLE);
    }
}

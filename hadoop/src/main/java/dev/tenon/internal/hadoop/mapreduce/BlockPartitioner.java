package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.distributed.task.ShuffleKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/** Deals the partitions out to the reducers in turn. */
public final class BlockPartitioner extends Partitioner<BytesWritable, ShuffleValue> {
    @Override
    public int getPartition(BytesWritable key, ShuffleValue value, int reducers) {
        return ShuffleKey.reducer(key.getBytes(), reducers);
    }
}

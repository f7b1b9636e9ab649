package dev.tenon.internal.hadoop.mapreduce;

import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/** Deals the partitions out to the reducers in turn. */
public final class BlockPartitioner extends Partitioner<BytesWritable, ShuffleValue> {
    @Override
    public int getPartition(BytesWritable key, ShuffleValue value, int reducers) {
        return ShuffleKey.partition(key) % reducers;
    }
}

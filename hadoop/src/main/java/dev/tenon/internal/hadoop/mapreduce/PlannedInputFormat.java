package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.format.io.Storages;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Gives Hadoop the splits that the driver cut. Its reader has no records, as a mapper scans whole blocks itself. */
public final class PlannedInputFormat extends InputFormat<NullWritable, NullWritable> {
    @Override
    public List<InputSplit> getSplits(JobContext job) {
        Configuration configuration = job.getConfiguration();
        Storages storages = InProcessJob.hostOf(configuration).storages();
        return List.of(
                Serialized.read(TaskSplit[].class, JobFolder.of(configuration).splits(), storages));
    }

    @Override
    public RecordReader<NullWritable, NullWritable> createRecordReader(InputSplit split, TaskAttemptContext attempt) {
        return new RecordReader<>() {
            @Override
            public void initialize(InputSplit sameSplit, TaskAttemptContext sameAttempt) {}

            @Override
            public boolean nextKeyValue() {
                return false;
            }

            @Override
            public NullWritable getCurrentKey() {
                return NullWritable.get();
            }

            @Override
            public NullWritable getCurrentValue() {
                return NullWritable.get();
            }

            @Override
            public float getProgress() {
                return ((TaskSplit) split).progress();
            }

            @Override
            public void close() {}
        };
    }
}

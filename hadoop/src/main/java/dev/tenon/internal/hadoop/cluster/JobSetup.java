package dev.tenon.internal.hadoop.cluster;

import dev.tenon.internal.distributed.cluster.Room;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.fs.Configurations;
import dev.tenon.internal.hadoop.mapreduce.BlockPartitioner;
import dev.tenon.internal.hadoop.mapreduce.JobFolder;
import dev.tenon.internal.hadoop.mapreduce.JoinMapper;
import dev.tenon.internal.hadoop.mapreduce.JoinReducer;
import dev.tenon.internal.hadoop.mapreduce.PlannedInputFormat;
import dev.tenon.internal.hadoop.mapreduce.ResultOutputFormat;
import dev.tenon.internal.hadoop.mapreduce.ShuffleValue;
import dev.tenon.internal.hadoop.mapreduce.TaskSplit;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Turns a {@link Submission} into one of Hadoop's jobs. */
final class JobSetup {
    /** A short row doubles as it gets its header and key. */
    private static final int ROW_GROWTH = 2;

    private JobSetup() {}

    /** It writes the spec and the splits to the job's folder. */
    static Job toJob(Submission submission, Configuration base, Room room, Storages storages) throws IOException {
        JobFolder folder = new JobFolder(submission.program().folder());
        Serialized.write(submission.program(), folder.spec(), storages);
        TaskSplit[] splits = submission.mappers().stream()
                .map(mapper -> new TaskSplit(mapper.input(), submission.mapperBytes(), mapper.hosts()))
                .toArray(TaskSplit[]::new);
        Serialized.write(splits, folder.splits(), storages);
        Job job = Job.getInstance(new JobConf(base));
        Configuration configuration = job.getConfiguration();
        folder.addTo(configuration);
        Configurations.suggest(
                configuration, MRJobConfig.JOB_NAME, submission.name().replaceAll("[\\p{Cntrl}$]", "?"));
        Configurations.suggest(configuration, MRJobConfig.MAP_CLASS_ATTR, JoinMapper.class.getName());
        Configurations.suggest(configuration, MRJobConfig.REDUCE_CLASS_ATTR, JoinReducer.class.getName());
        // If a mapper's output fits the buffer, it is written once and never merged.
        long sortBytes = Math.min(room.platformBytes(), submission.mapperBytes() * ROW_GROWTH);
        Configurations.suggest(configuration, MRJobConfig.IO_SORT_MB, (sortBytes >> 20) + 1);
        Configurations.suggest(configuration, MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.98);
        Configurations.suggest(configuration, MRJobConfig.IO_SORT_FACTOR, 64);
        Configurations.suggest(configuration, "io.file.buffer.size", 64 << 10);
        job.setInputFormatClass(PlannedInputFormat.class);
        job.setMapOutputKeyClass(BytesWritable.class);
        job.setMapOutputValueClass(ShuffleValue.class);
        job.setPartitionerClass(BlockPartitioner.class);
        job.setOutputFormatClass(ResultOutputFormat.class);
        job.setNumReduceTasks(submission.reducers());
        return job;
    }
}

package dev.tenon.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.VersionInfo;

/** The reduce-side inner join as MapReduce is taught, for comma-separated files with headers and no quotes. */
final class TextbookJoin {
    private static final String LEFT_FILE = "textbook.left.file";
    private static final String LEFT_KEY = "textbook.left.key";
    private static final String RIGHT_KEY = "textbook.right.key";

    private TextbookJoin() {}

    /** Takes LEFT KEY RIGHT KEY OUTPUT, with key positions from 0. Without arguments, prints Hadoop's version. */
    public static void main(String[] arguments) throws IOException, InterruptedException, ClassNotFoundException {
        if (arguments.length == 0) {
            System.out.println("Hadoop " + VersionInfo.getVersion());
            return;
        }
        Path left = new Path(arguments[0]);
        Path output = new Path(arguments[4]);
        Configuration configuration = localRunner(output.getParent());
        configuration.set(LEFT_FILE, left.getName());
        configuration.set(LEFT_KEY, arguments[1]);
        configuration.set(RIGHT_KEY, arguments[3]);

        Job job = Job.getInstance(configuration, "textbook join");
        job.setMapperClass(TaggingMapper.class);
        job.setReducerClass(PairingReducer.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Text.class);
        job.setNumReduceTasks(Runtime.getRuntime().availableProcessors());
        FileInputFormat.setInputPaths(job, left, new Path(arguments[2]));
        FileOutputFormat.setOutputPath(job, output);

        long startNanos = System.nanoTime();
        if (!job.waitForCompletion(false)) {
            throw new IOException("the job failed");
        }
        Command.printSecondsSince(startNanos);
    }

    /** By default the local runner uses one thread, and notices the end of a job up to five seconds late. */
    private static Configuration localRunner(Path scratch) {
        int cores = Runtime.getRuntime().availableProcessors();
        Configuration configuration = new Configuration();
        configuration.setInt("mapreduce.local.map.tasks.maximum", cores);
        configuration.setInt("mapreduce.local.reduce.tasks.maximum", cores);
        configuration.setLong(
                "mapreduce.reduce.memory.totalbytes", Runtime.getRuntime().maxMemory() / cores);
        configuration.setInt("mapreduce.client.completion.pollinterval", 50);
        configuration.set("hadoop.tmp.dir", scratch + "/hadoop");
        configuration.set("mapreduce.jobtracker.staging.root.dir", scratch + "/staging");
        return configuration;
    }

    static final class TaggingMapper extends Mapper<LongWritable, Text, Text, Text> {
        private final Text key = new Text();
        private final Text taggedRow = new Text();
        private boolean isLeft;
        private int keyPosition;

        @Override
        protected void setup(Context context) {
            Configuration configuration = context.getConfiguration();
            isLeft = ((FileSplit) context.getInputSplit()).getPath().getName().equals(configuration.get(LEFT_FILE));
            keyPosition = configuration.getInt(isLeft ? LEFT_KEY : RIGHT_KEY, 0);
        }

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            if (offset.get() == 0) {
                return;
            }
            String row = line.toString();
            List<String> fields = new ArrayList<>(Arrays.asList(row.split(",", -1)));
            key.set(fields.remove(keyPosition));
            taggedRow.set(isLeft ? "L" + row : "R" + String.join(",", fields));
            context.write(key, taggedRow);
        }
    }

    static final class PairingReducer extends Reducer<Text, Text, Text, NullWritable> {
        private final Text pair = new Text();

        @Override
        protected void reduce(
                Text key, Iterable<Text> taggedRows, Reducer<Text, Text, Text, NullWritable>.Context context)
                throws IOException, InterruptedException {
            List<String> leftRows = new ArrayList<>();
            List<String> rightRows = new ArrayList<>();
            for (Text taggedRow : taggedRows) {
                String text = taggedRow.toString();
                (text.charAt(0) == 'L' ? leftRows : rightRows).add(text.substring(1));
            }
            for (String left : leftRows) {
                for (String right : rightRows) {
                    pair.set(left + "," + right);
                    context.write(pair, NullWritable.get());
                }
            }
        }
    }
}

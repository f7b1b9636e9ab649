package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.distributed.task.Mapping;
import dev.tenon.internal.distributed.task.ShuffleKey;
import dev.tenon.internal.distributed.task.TaskInput;
import dev.tenon.internal.flow.Control;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Runs a mapper on one {@link TaskSplit}. Tests extend it to make attempts fail. */
public class JoinMapper extends Mapper<NullWritable, NullWritable, BytesWritable, ShuffleValue> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        TaskSplit split = (TaskSplit) context.getInputSplit();
        TaskInput input = split.input();
        if (input.number() != Attempt.numberOf(context)) {
            throw new IllegalStateException("Hadoop changed the order of the splits");
        }
        AtomicLong sequence = new AtomicLong();
        Mapping.Emitter emitter = (partition, block) -> {
            try {
                context.write(
                        new BytesWritable(ShuffleKey.of(partition, input, sequence.getAndIncrement())),
                        new ShuffleValue(block));
            } catch (IOException | InterruptedException e) {
                throw Attempt.shuffleFailure(e);
            }
        };
        Attempt.run(
                context,
                control -> reportProgress(context, split, control),
                (program, attempt) -> program.map(attempt, input, emitter));
    }

    /** Hadoop asks the reader how far it is whenever a record is asked for. */
    private static void reportProgress(Mapper<?, ?, ?, ?>.Context context, TaskSplit split, Control control) {
        split.setDoneBytes(control.progress().doneBytes());
        try {
            context.nextKeyValue();
        } catch (IOException | InterruptedException e) {
            control.stop(Attempt.shuffleFailure(e));
        }
        context.progress();
    }
}

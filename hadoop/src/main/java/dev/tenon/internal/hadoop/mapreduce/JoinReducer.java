package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.distributed.task.ShuffleKey;
import dev.tenon.internal.distributed.task.ShuffledBlocks;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;

/** Runs a reducer on the blocks that the shuffle brings. Tests extend it to make attempts fail. */
public class JoinReducer extends Reducer<BytesWritable, ShuffleValue, BytesWritable, ShuffleValue> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        Attempt.run(
                context,
                control -> context.progress(),
                (program, attempt) -> program.reduce(attempt, new Blocks(context)));
    }

    private static final class Blocks implements ShuffledBlocks {
        private final ReduceContext<BytesWritable, ShuffleValue, ?, ?> context;
        private BytesWritable key = new BytesWritable();
        private ShuffleValue value = new ShuffleValue();

        Blocks(ReduceContext<BytesWritable, ShuffleValue, ?, ?> context) {
            this.context = context;
        }

        @Override
        public boolean advance() {
            try {
                if (!context.nextKeyValue()) {
                    return false;
                }
                key = context.getCurrentKey();
                value = context.getCurrentValue();
                return true;
            } catch (IOException | InterruptedException e) {
                throw Attempt.shuffleFailure(e);
            }
        }

        @Override
        public int partition() {
            return ShuffleKey.partition(key.getBytes());
        }

        @Override
        public int table() {
            return ShuffleKey.table(key.getBytes());
        }

        @Override
        public Block block() {
            return value.block;
        }
    }
}

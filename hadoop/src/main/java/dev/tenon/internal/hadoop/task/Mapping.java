package dev.tenon.internal.hadoop.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.exec.join.CopiedTable;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import java.util.List;

/** What a mapper does with its input. */
public final class Mapping {
    /** Takes the blocks of the shuffle. */
    public interface Emitter {
        void emit(int partition, Block block);
    }

    private Mapping() {}

    public static void run(Task task, TaskInput input, Emitter emitter) {
        Feed rows = task.read(input);
        Work work = task.spec().work();
        if (work instanceof Work.Lookup lookup) {
            LookupPass.with(task, lookup, pass -> pass.probe(rows));
        } else if (work instanceof Work.GatherKeys gather) {
            BloomFilter keys = new BloomFilter(gather.expectedKeys(), gather.maxBytes());
            rows.drain(List.<Lane>of(
                    block -> keys.addKeys(block, task.spec().plan().hasher())));
            task.result().keys = keys;
        } else if (work instanceof Work.Shuffle shuffle) {
            shuffle(task, shuffle, input, rows, emitter);
        } else {
            new Router(task, ((Work.CountOrigins) work).routing(), input, emitter).route(rows);
        }
    }

    private static void shuffle(Task task, Work.Shuffle shuffle, TaskInput input, Feed rows, Emitter emitter) {
        Router router = new Router(task, shuffle.routing(), input, emitter);
        if (shuffle.firstStep() < shuffle.lastStep()) {
            // A row that matches nothing at the first step may still be needed at a later one.
            router.route(rows);
            return;
        }
        Feed partnerless = lanes -> router.route(rows, lanes.get(0));
        JoinStep step = task.step(shuffle.firstStep());
        StepOutputs outlets = task.outputs().outlets(shuffle.firstStep());
        if (input.isLeft()) {
            try (CopiedTable nothing = step.loadCopy(lanes -> {})) {
                nothing.probe(partnerless, List.of(outlets));
            }
        } else {
            step.dismissRight(partnerless, outlets);
        }
    }
}

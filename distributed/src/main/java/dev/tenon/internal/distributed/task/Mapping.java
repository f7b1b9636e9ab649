package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.exec.join.CopiedTable;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.expression.Side;
import java.util.List;
import java.util.Set;

/** What a mapper does with its input. */
public final class Mapping {
    /** Takes the blocks of the shuffle. */
    public interface Emitter {
        void emit(int partition, Block block);
    }

    private Mapping() {}

    public static void run(Task task, TaskInput input, Emitter emitter) {
        task.outputs().numberParts(input.number());
        Feed rows = task.read(input);
        Work work = task.spec().work();
        if (work instanceof Work.Lookup lookup) {
            LookupPass.probe(task, lookup, rows);
        } else if (work instanceof Work.GatherKeys gather) {
            BloomFilter keys = new BloomFilter(gather.expectedKeys(), gather.maxBytes());
            rows.drain(List.<Lane>of(
                    block -> keys.addKeys(block, task.spec().plan().hasher())));
            task.result().keys = keys;
        } else if (work instanceof Work.Sort sort) {
            shuffleByRange(task, sort.ranges(), input, rows, emitter);
        } else {
            shuffle(task, (Work.Shuffle) work, input, rows, emitter);
        }
    }

    private static void shuffleByRange(Task task, KeyRanges ranges, TaskInput input, Feed rows, Emitter emitter) {
        long limitRows = task.spec().plan().limitRows();
        // A row that is not among this mapper's first cannot be among the first of all.
        Feed wanted = limitRows < TaskFile.totalRows(input.files())
                ? ExternalSort.sorted(rows, limitRows, task.workspace())
                : rows;
        PartitionBlocks blocks = new PartitionBlocks(task, ranges.count(), ranges.count(), emitter);
        wanted.drain(List.<Lane>of(block -> {
            byte[] bytes = block.bytes();
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                blocks.add(ranges.rangeOf(bytes, row), bytes, row);
            }
        }));
        blocks.finish();
    }

    private static void shuffle(Task task, Work.Shuffle shuffle, TaskInput input, Feed rows, Emitter emitter) {
        Router router = new Router(task, shuffle.routing(), input, emitter);
        if (shuffle.firstStep() < shuffle.lastStep()) {
            // A row that matches nothing at the first step may still be needed at a later one.
            router.route(rows);
            return;
        }
        JoinStep.Input partnerless = new JoinStep.Input(lanes -> router.route(rows, lanes.get(0)), -1);
        Pipeline.RightSides nothing = (step, unmatched, outputs) -> {
            if (input.isLeft()) {
                try (CopiedTable empty = step.loadCopy(lanes -> {})) {
                    empty.probe(unmatched.feed(), outputs);
                }
            } else {
                step.dismissRight(unmatched.feed(), outputs.get(0));
            }
        };
        task.newPipeline(task.spec().plan(), Set.of(Side.LEFT, Side.RIGHT)).run(partnerless, nothing, task.outputs());
    }
}

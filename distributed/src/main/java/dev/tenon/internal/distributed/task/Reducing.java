package dev.tenon.internal.distributed.task;

import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.expression.Side;
import java.util.Set;

/** What a reducer does: runs the job's operators on one partition after another. */
public final class Reducing {
    private final Task task;
    private final Plan plan;
    private final ShuffledBlocks blocks;
    private final Pipeline home;
    private boolean hasBlock;

    private Reducing(Task task, ShuffledBlocks blocks) {
        this.task = task;
        this.plan = task.spec().plan();
        this.blocks = blocks;
        this.home = task.newPipeline(plan, Set.of(Side.LEFT, Side.RIGHT));
        this.hasBlock = blocks.advance();
    }

    public static void run(Task task, ShuffledBlocks blocks) {
        Reducing reducing = new Reducing(task, blocks);
        while (reducing.hasBlock) {
            int partition = blocks.partition();
            task.outputs().numberParts(partition);
            reducing.reduce(partition);
            if (reducing.hasBlock && blocks.partition() == partition) {
                throw new IllegalStateException("table " + blocks.table() + " was not read in the shuffle's order");
            }
        }
    }

    private void reduce(int partition) {
        Pipeline pipeline = task.spec().work() instanceof Work.Shuffle shuffle
                        && !shuffle.routing().isHome(partition)
                ? forSplitKeys(shuffle, partition)
                : home;
        pipeline.run(
                rows(partition, 0),
                (step, left, outputs) ->
                        step.run(left, rows(partition, step.step().rightTable()), outputs),
                task.outputs());
    }

    /** The other side's rows are copies here. Their originals are counted, and written if unmatched, at their key's home. */
    private Pipeline forSplitKeys(Work.Shuffle shuffle, int partition) {
        Side split = shuffle.routing().holdsSpreadLeftRows(partition) ? Side.LEFT : Side.RIGHT;
        return task.newPipeline(plan.withStep(plan.step(shuffle.firstStep()).answeringFor(split)), Set.of(split));
    }

    /** A size of 0 makes a step read its right side first, which is the order that the shuffle gives. */
    private JoinStep.Input rows(int partition, int table) {
        Feed feed = lanes -> {
            Lane lane = lanes.get(0);
            lane.begin();
            for (;
                    hasBlock && blocks.partition() == partition && blocks.table() == table;
                    hasBlock = blocks.advance()) {
                task.workspace().control().check();
                task.result().receivedBytes += blocks.block().length();
                lane.accept(blocks.block());
            }
            lane.end();
        };
        return new JoinStep.Input(feed, table == 0 ? -1 : 0);
    }
}

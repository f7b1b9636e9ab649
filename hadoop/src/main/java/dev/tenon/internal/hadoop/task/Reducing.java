package dev.tenon.internal.hadoop.task;

import dev.tenon.JoinKind;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.exec.join.DistinctKeys;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Step;
import java.util.ArrayList;
import java.util.List;

/** What a reducer does: joins its partitions one after another, with the join that the local engine runs. */
public final class Reducing {
    private final Task task;
    private final Plan plan;
    private final ShuffledBlocks blocks;
    private boolean hasBlock;

    private Reducing(Task task, ShuffledBlocks blocks) {
        this.task = task;
        this.plan = task.spec().plan();
        this.blocks = blocks;
        this.hasBlock = blocks.advance();
    }

    public static void run(Task task, ShuffledBlocks blocks) {
        Reducing reducing = new Reducing(task, blocks);
        while (reducing.hasBlock) {
            int partition = blocks.partition();
            reducing.reduce(partition);
            if (reducing.hasBlock && blocks.partition() == partition) {
                throw new IllegalStateException("table " + blocks.table() + " was not read in the shuffle's order");
            }
        }
    }

    private void reduce(int partition) {
        if (!(task.spec().work() instanceof Work.Shuffle shuffle)) {
            countOrigins(partition);
        } else if (shuffle.routing().isHome(partition)) {
            joinHome(shuffle, partition);
        } else {
            joinSpread(shuffle.firstStep(), partition, shuffle.routing().holdsSpreadLeftRows(partition));
        }
    }

    private void countOrigins(int partition) {
        // On disk, as a spool that is replayed twice never gives its memory back.
        Spool origins = Spool.onDisk(task.workspace());
        rows(partition, 0).feed().drain(List.of(origins.newLane()));
        long distinct = DistinctKeys.count(origins, plan.hasher(), task.workspace());
        task.result().report.step(plan.steps().size() - 1).addFirstTableMatched(distinct);
    }

    private void joinHome(Work.Shuffle shuffle, int partition) {
        int last = shuffle.lastStep();
        JoinStep.Input left = rows(partition, 0);
        for (int step = shuffle.firstStep(); step < last; step++) {
            left = task.step(step).feedingNextStep(left, rows(partition, step + 1));
        }
        task.step(last)
                .run(left, rows(partition, last + 1), List.of(task.outputs().outletsUpToLimit(last)));
    }

    /** One side's rows are copies here. Their originals are counted, and written if unmatched, at their key's home. */
    private void joinSpread(int step, int partition, boolean leftIsSpread) {
        StepOutputs all = task.outputs().outletsUpToLimit(step);
        StepOutputs outlets = new StepOutputs(
                all.output(),
                leftIsSpread ? all.unmatchedLeft() : null,
                leftIsSpread ? null : all.unmatchedRight(),
                all.sharedOrigins());
        TaskReport both = new TaskReport(plan.steps().size());
        new JoinStep(keepingOneSide(step, leftIsSpread), step, task.workspace(), both, JoinStep.Share.SOME_ROWS)
                .run(rows(partition, 0), rows(partition, step + 1), List.of(outlets));
        StepTally tally = task.result().report.step(step);
        if (leftIsSpread) {
            tally.addLeftRows(both.step(step));
        } else {
            tally.addRightRows(both.step(step));
        }
    }

    private Plan keepingOneSide(int index, boolean keepsLeft) {
        List<Step> steps = new ArrayList<>(plan.steps());
        JoinKind kind = steps.get(index).kind();
        JoinKind oneSided = switch (kind) {
            case FULL -> keepsLeft ? JoinKind.LEFT : JoinKind.RIGHT;
            case LEFT -> keepsLeft ? kind : JoinKind.INNER;
            case RIGHT -> keepsLeft ? JoinKind.INNER : kind;
            default -> kind;
        };
        steps.set(index, steps.get(index).withKind(oneSided));
        return plan.with(plan.tables(), steps);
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

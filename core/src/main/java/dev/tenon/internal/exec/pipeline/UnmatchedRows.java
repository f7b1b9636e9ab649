package dev.tenon.internal.exec.pipeline;

import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.ProjectingLane;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.SideOutput;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Takes the steps' unmatched rows to their tables' outputs. The first table's has rows from every step, and steps run at
 * the same time. To keep that output the same in any memory, those of the later steps wait until the join has ended.
 */
final class UnmatchedRows {
    private final Pipeline.Outputs outputs;
    private final Workspace workspace;
    private final boolean ordered;
    private final Map<Integer, Waiting> waitingByStep = new TreeMap<>();

    private record Waiting(Spool rows, Projection projection) {}

    UnmatchedRows(Pipeline.Outputs outputs, Workspace workspace, boolean ordered) {
        this.outputs = outputs;
        this.workspace = workspace;
        this.ordered = ordered;
    }

    /** The outputs of each worker of a step, whose own rows go to these lanes. */
    List<StepOutputs> beside(Step step, List<? extends Lane> lanes) {
        Projection left = step.unmatchedLeft();
        Projection right = step.unmatchedRight();
        Matching matching = step.matching();
        List<StepOutputs> workers = new ArrayList<>();
        for (Lane lane : lanes) {
            workers.add(new StepOutputs(
                    lane,
                    left == null ? null : newLeftLane(step.index(), left),
                    right == null ? null : newLane(step.rightTable(), right),
                    matching != null && matching.isReviewed() ? outputs.newSideLane(Similarity.REVIEW) : null));
        }
        return workers;
    }

    private Lane newLeftLane(int step, Projection projection) {
        return step == 0 || !ordered
                ? newLane(0, projection)
                : waitingByStep
                        .computeIfAbsent(step, first -> new Waiting(Spool.onDisk(workspace), projection))
                        .rows()
                        .newLane();
    }

    private Lane newLane(int table, Projection projection) {
        return new ProjectingLane(
                table == 0 ? Side.LEFT : Side.RIGHT,
                PairWriter.of(projection, RowOrigins.UNNEEDED),
                new BufferedLane(
                        outputs.newSideLane(SideOutput.ofUnmatched(table)),
                        workspace.sizing().extentBytes()));
    }

    void finish() {
        for (Waiting waiting : waitingByStep.values()) {
            waiting.rows()
                    .replayForLastTime()
                    .drain(Pipeline.newLanes(() -> newLane(0, waiting.projection()), workspace));
        }
    }
}

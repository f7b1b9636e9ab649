package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.JoinKind;
import dev.tenon.internal.exec.fuzzy.Review;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins by one set of keys after another. Each round gets the left rows that those before it left unmatched, and all the
 * right rows, or one to one those that are left. The rounds' results are merged by their left rows' ids.
 */
final class FallbackJoin {
    private final Step step;
    private final Matching matching;
    private final JoinRules rules;
    private final Workspace workspace;
    private final List<JoinWorker> workers;
    private final long keptFreeBytes;
    private final @Nullable Review review;
    private final SpilledResults results;

    FallbackJoin(
            Step step,
            JoinRules rules,
            Workspace workspace,
            List<JoinWorker> workers,
            long keptFreeBytes,
            @Nullable Review review) {
        this.step = step;
        this.matching = requireNonNull(step.matching());
        this.rules = rules;
        this.workspace = workspace;
        this.workers = workers;
        this.keptFreeBytes = keptFreeBytes;
        this.review = review;
        this.results = new SpilledResults(rules, workspace);
    }

    /** The rows that a round leaves unmatched. */
    private record Leftovers(SpillRun left, SpillRun right) {}

    void run(Feed left, Feed right) {
        MarkLog marks = matching.oneToOne() ? null : new MarkLog(workspace, 0);
        List<SpillRun> allRight = marks == null ? List.of() : List.of(OrderedRun.of(right, workers.size(), workspace));
        Feed lefts = left;
        Feed rights = right;
        for (int round = 0; round < matching.rounds().size(); round++) {
            Leftovers leftovers =
                    join(round, lefts, marks == null ? rights : RunMerger.keeping(workspace, allRight), marks);
            lefts = RunMerger.consuming(workspace, List.of(leftovers.left));
            rights = RunMerger.consuming(workspace, List.of(leftovers.right));
        }
        results.mergeInto(workers, RunMerger.affordableRuns(workspace.budget(), workspace), 0);
        if (marks != null) {
            marks.settle(allRight, workers.get(0), workspace.budget());
        }
    }

    private Leftovers join(int round, Feed left, Feed right, @Nullable MarkLog marks) {
        boolean isLast = round == matching.rounds().size() - 1;
        OrderedRun pairs = new OrderedRun(workspace, /* prefersMemory= */ true);
        OrderedRun leftOver = new OrderedRun(workspace, /* prefersMemory= */ true);
        OrderedRun rightOver = new OrderedRun(workspace, /* prefersMemory= */ true);
        List<JoinWorker> redirected = new ArrayList<>();
        for (JoinWorker worker : workers) {
            worker.observer().roundBegins(round, isLast);
            JoinWorker own = worker.with(
                    pairs.newLane(),
                    isLast && worker.unmatchedLeft() == null ? null : leftOver.newLane(),
                    isLast && worker.unmatchedRight() == null ? null : rightOver.newLane(),
                    rules.writesLines());
            redirected.add(marks == null ? own : own.logging(marks));
        }
        JoinKind kind = isLast || rules.kind() == JoinKind.SEMI ? rules.kind() : JoinKind.INNER;
        new RoundJoin(step, round, workspace, redirected, keptFreeBytes, review)
                .run(rules.forRound(kind, matching.rounds().get(round)), left, right);
        Leftovers leftovers = new Leftovers(leftOver.finish(), rightOver.finish());
        results.add(
                pairs.finish(), isLast ? leftovers.left : SpillRun.EMPTY, isLast ? leftovers.right : SpillRun.EMPTY);
        return leftovers;
    }
}

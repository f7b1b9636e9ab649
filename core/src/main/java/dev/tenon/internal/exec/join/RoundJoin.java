package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.exec.fuzzy.FuzzyStage;
import dev.tenon.internal.exec.fuzzy.Review;
import dev.tenon.internal.exec.match.ClosestFirstStage;
import dev.tenon.internal.exec.match.LoosePair;
import dev.tenon.internal.exec.match.LooseStage;
import dev.tenon.internal.exec.match.NeighbourStage;
import dev.tenon.internal.exec.match.RoundKeys;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins by one set of a step's keys: gives the rows those keys, and has the hash join pair them. */
record RoundJoin(
        Step step,
        int number,
        Workspace workspace,
        List<JoinWorker> workers,
        long keptFreeBytes,
        @Nullable Review review) {
    void run(JoinRules rules, Feed left, Feed right) {
        Matching matching = requireNonNull(step.matching());
        Matching.Round round = matching.rounds().get(number);
        boolean replacesKeys = matching.replacesKeys() && round.choice() != Choice.IN_STEP;
        Feed lefts = replacesKeys ? RoundKeys.of(left, step, number, Side.LEFT) : left;
        Feed keyed = replacesKeys ? RoundKeys.of(right, step, number, Side.RIGHT) : right;
        Feed rights = number > 0
                ? keyed
                : JoinStep.observed(keyed, worker -> workers.get(worker).observer());
        LooseKey loose = round.loose();
        if (loose == null) {
            join(rules, lefts, rights, Validation.Keys.SHOWN);
            return;
        }
        Spool held = Spool.of(rights, workers.size(), workspace);
        long passedOver = stageOf(loose.rule(), matching)
                .run(lefts, held, (newLeft, newRight) -> join(rules, newLeft, newRight, Validation.Keys.UNREADABLE));
        // Where a right row is in several rounds, only its marks can say that none of them took it.
        if (Step.writesPairs(step.kind()) && workers.get(0).markLog() == null) {
            workers.get(0).observer().rightRowsMarked(0, passedOver);
        }
    }

    private LooseStage stageOf(LooseKey.Rule rule, Matching matching) {
        List<Consumer<LoosePair>> listeners = new ArrayList<>();
        for (JoinWorker worker : workers) {
            listeners.add(worker.observer()::pairedLoosely);
        }
        long roomBytes = (workspace.budget().availableBytes() - keptFreeBytes) / 2;
        LooseStage.Setting setting =
                new LooseStage.Setting(workspace, listeners, Math.max(0, roomBytes), matching.scoreSlot());
        if (rule instanceof Similarity similarity) {
            return new FuzzyStage(similarity, matching.oneToOne(), review, setting);
        }
        Neighbour neighbour = (Neighbour) rule;
        return matching.oneToOne() ? new ClosestFirstStage(neighbour, setting) : new NeighbourStage(neighbour, setting);
    }

    private void join(JoinRules rules, Feed left, Feed right, Validation.Keys keys) {
        Validation checked = new Validation(step, keys, rules.hasher(), workspace, left, right);
        checked.run(workers.size());
        new GraceHashJoin(rules, workspace, workers, keptFreeBytes)
                .run(checked.rows(Side.LEFT), checked.rows(Side.RIGHT));
    }
}

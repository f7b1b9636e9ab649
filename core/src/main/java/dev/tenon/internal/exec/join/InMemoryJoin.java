package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.InTurn;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.JoinCondition;
import dev.tenon.internal.plan.RangeCondition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join whose right side is in a hash table. */
final class InMemoryJoin {
    private final HashTable table;
    private final JoinRules rules;
    private final Control control;
    private final @Nullable RangeIndex ranges;

    InMemoryJoin(HashTable table, JoinRules rules, Control control) {
        this.table = table;
        this.rules = rules;
        this.control = control;
        RangeCondition range = rules.range();
        this.ranges = range == null ? null : new RangeIndex(table, range);
    }

    /** For one worker, and right rows that are known to fit. */
    static void runWithin(
            MemoryBudget budget,
            Feed left,
            Feed right,
            JoinRules rules,
            JoinWorker worker,
            Slice slice,
            Control control) {
        try (MemoryBudget tableBudget = budget.share(budget.limitBytes())) {
            HashTable table = requireNonNull(new TableLoader(1, rules, tableBudget, null).load(right, control));
            new InMemoryJoin(table, rules, control).run(left, List.of(worker), slice);
        }
    }

    void run(Feed left, List<JoinWorker> workers, Slice slice) {
        probe(left, workers, slice);
        settle(workers);
    }

    void probe(Feed left, List<JoinWorker> workers, Slice slice) {
        List<Probe> probes = new ArrayList<>();
        for (JoinWorker worker : workers) {

            probes.add(new Probe(this, rules, worker, slice));
        }
        (rules.choice().usesRowsUp() && probes.size() > 1 ? InTurn.of(left, control) : left).drain(probes);
    }

    /** Does what must wait for the last left row. */
    void settle(List<JoinWorker> workers) {
        MarkLog markLog = workers.get(0).markLog();
        if (markLog != null) {
            markLog.add(table);
            return;
        }
        boolean isObserved = workers.get(0).observer().leftRowsEnded();
        if ((isObserved || workers.get(0).unmatchedRight() != null)
                && !rules.demand().excusesWork()) {
            new RightSweep(table, isObserved).run(workers, control);
        }
    }

    CandidateFinder newFinder(JoinWorker worker) {
        EqualKeyFinder keys =
                new EqualKeyFinder(table, /* wantsChains= */ rules.choice() == Choice.ALL && ranges == null);
        JoinCondition condition = rules.condition();
        return condition == null || rules.choice() == Choice.IN_STEP
                ? keys
                : new ConditionFinder(
                        keys, table, condition, ranges, worker.tools().origins(), control);
    }

    MatchMarker newMarker(JoinObserver observer) {
        return new MatchMarker(table, observer);
    }

    HashTable table() {
        return table;
    }

    KeyHasher hasher() {
        return rules.hasher();
    }

    Control control() {
        return control;
    }
}

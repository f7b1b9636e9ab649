package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.MarkSnapshot;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Counting;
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
    private final List<MatchMarker> markers = new ArrayList<>();

    InMemoryJoin(HashTable table, JoinRules rules, Control control) {
        this.table = table;
        this.rules = rules;
        this.control = control;
        this.ranges = rules.condition() instanceof RangeCondition range ? new RangeIndex(table, range) : null;
    }

    void run(Feed left, List<JoinWorker> joiners, Probe.Slice slice) {
        probe(left, joiners, slice);
        settle(joiners);
    }

    void probe(Feed left, List<JoinWorker> joiners, Probe.Slice slice) {
        expectKeys(joiners);
        Condition condition = rules.condition();
        List<Probe> probes = new ArrayList<>();
        for (JoinWorker joiner : joiners) {
            boolean needsMarks = rules.counting() != Counting.NOTHING || joiner.unmatchedRight() != null;
            MatchMarker marker = needsMarks ? newMarker(joiner.tally()) : null;
            PassingRows passing = condition == null ? null : new PassingRows(table, condition, ranges, control);
            probes.add(new Probe(table, rules, joiner, slice, marker, passing));
        }
        left.drain(probes);
    }

    /** Does what must wait for the last left row. */
    void settle(List<JoinWorker> joiners) {
        StepTally tally = joiners.get(0).tally();
        MatchMarker all = merged(tally);
        long head = all.heaviestManyToMany();
        if (head != HashTable.NOT_FOUND) {
            tally.manyToManyKeys()
                    .offer(table.page(head), HashTable.row(head), all.leftRowsOf(head), table.chainLength(head));
        }
        boolean profiles = rules.counting() == Counting.PROFILE;
        // Where nothing matched, the hint shows keys of both sides.
        boolean samples =
                profiles || (rules.counting() == Counting.HINTS && (tally.gate().isOpen() || !anyMatched(joiners)));
        if (samples || joiners.get(0).unmatchedRight() != null) {
            expectKeys(joiners);
            new RightSweep(table, samples, profiles ? all : null).run(joiners, control);
        }
    }

    private void expectKeys(List<JoinWorker> joiners) {
        for (JoinWorker joiner : joiners) {
            joiner.tally().rightKeys().expect(table.distinctKeys());
        }
    }

    private static boolean anyMatched(List<JoinWorker> joiners) {
        for (JoinWorker joiner : joiners) {
            if (joiner.tally().rightMatchedRows() > 0) {
                return true;
            }
        }
        return false;
    }

    private MatchMarker merged(StepTally tally) {
        MatchMarker all = new MatchMarker(table, rules, tally);
        for (MatchMarker marker : markers) {
            all.add(marker);
        }
        return all;
    }

    MatchMarker newMarker(StepTally tally) {
        MatchMarker marker = new MatchMarker(table, rules, tally);
        markers.add(marker);
        return marker;
    }

    MarkSnapshot marks() {
        return new MarkSnapshot(table, merged(new StepTally()).hotCounts());
    }

    HashTable table() {
        return table;
    }
}

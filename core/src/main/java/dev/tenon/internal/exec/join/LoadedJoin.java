package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Marks;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.RangeCondition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join whose right side is in a hash table. */
final class LoadedJoin {
    private final HashTable table;
    private final JoinRules rules;
    private final Control control;
    private final @Nullable RangeIndex ranges;
    private final List<Marker> markers = new ArrayList<>();

    LoadedJoin(HashTable table, JoinRules rules, Control control) {
        this.table = table;
        this.rules = rules;
        this.control = control;
        this.ranges = rules.condition() instanceof RangeCondition range ? new RangeIndex(table, range) : null;
    }

    void run(Feed left, List<Joiner> joiners, Probe.Slice slice) {
        probe(left, joiners, slice);
        settle(joiners);
    }

    void probe(Feed left, List<Joiner> joiners, Probe.Slice slice) {
        expectKeys(joiners);
        Condition condition = rules.condition();
        List<Probe> probes = new ArrayList<>();
        for (Joiner joiner : joiners) {
            boolean needsMarks = rules.counting() != Counting.NOTHING || joiner.unmatchedRight() != null;
            Marker marker = needsMarks ? newMarker(joiner.tally()) : null;
            PassingRows passing = condition == null ? null : new PassingRows(table, condition, ranges, control);
            probes.add(new Probe(table, rules, joiner, slice, marker, passing));
        }
        left.drain(probes);
    }

    /** Does what must wait for the last left row. */
    void settle(List<Joiner> joiners) {
        StepTally tally = joiners.get(0).tally();
        Marker all = merged(tally);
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

    private void expectKeys(List<Joiner> joiners) {
        for (Joiner joiner : joiners) {
            joiner.tally().rightKeys().expect(table.distinctKeys());
        }
    }

    private static boolean anyMatched(List<Joiner> joiners) {
        for (Joiner joiner : joiners) {
            if (joiner.tally().rightMatchedRows() > 0) {
                return true;
            }
        }
        return false;
    }

    private Marker merged(StepTally tally) {
        Marker all = new Marker(table, rules, tally);
        for (Marker marker : markers) {
            all.add(marker);
        }
        return all;
    }

    Marker newMarker(StepTally tally) {
        Marker marker = new Marker(table, rules, tally);
        markers.add(marker);
        return marker;
    }

    Marks marks() {
        return new Marks(table, merged(new StepTally()).hotCounts());
    }

    HashTable table() {
        return table;
    }
}

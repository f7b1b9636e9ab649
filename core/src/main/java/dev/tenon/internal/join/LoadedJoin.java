package dev.tenon.internal.join;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.range.RangeIndex;
import dev.tenon.internal.table.HashTable;
import dev.tenon.internal.table.HotCounts;
import dev.tenon.internal.table.Marks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join whose right side is in a hash table. */
final class LoadedJoin {
    private final HashTable table;
    private final JoinRules rules;
    private final Control control;
    private final @Nullable RangeIndex ranges;
    private final HotCounts hotCounts = new HotCounts();

    LoadedJoin(HashTable table, JoinRules rules, Control control) {
        this.table = table;
        this.rules = rules;
        this.control = control;
        this.ranges = rules.condition() instanceof RangeCondition range ? new RangeIndex(table, range) : null;
    }

    void run(Feed left, List<Joiner> joiners, Probe.Slice slice) {
        RightSweep sweep = new RightSweep(table, hotCounts, rules);
        try {
            probe(left, joiners, slice);
            sweep.run(joiners, control);
        } catch (StopEarly stop) {
            sweep.countOnly(joiners.get(0).tally());
            throw stop;
        }
    }

    void probe(Feed left, List<Joiner> joiners, Probe.Slice slice) {
        List<Probe> probes = new ArrayList<>();
        for (Joiner joiner : joiners) {
            probes.add(new Probe(table, rules, joiner, slice, newPassingRows()));
        }
        left.drain(probes);
        for (Probe probe : probes) {
            hotCounts.add(probe.hotCounts());
        }
    }

    private @Nullable PassingRows newPassingRows() {
        Condition condition = rules.condition();
        return condition == null ? null : new PassingRows(table, condition, ranges, control);
    }

    void sweep(List<Joiner> joiners) {
        new RightSweep(table, hotCounts, rules).run(joiners, control);
    }

    Marks marks() {
        return new Marks(table, hotCounts);
    }

    void addMarks(Marks marks) {
        marks.addTo(table, hotCounts);
    }
}

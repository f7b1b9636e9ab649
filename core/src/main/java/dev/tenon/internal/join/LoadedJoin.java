package dev.tenon.internal.join;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.table.HashTable;
import dev.tenon.internal.table.HotCounts;
import dev.tenon.internal.table.Marks;
import java.util.ArrayList;
import java.util.List;

/** A join whose right side is in a hash table. */
final class LoadedJoin {
    private final HashTable table;
    private final JoinRules rules;
    private final Control control;
    private final HotCounts hotCounts = new HotCounts();

    LoadedJoin(HashTable table, JoinRules rules, Control control) {
        this.table = table;
        this.rules = rules;
        this.control = control;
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
            probes.add(new Probe(table, rules, joiner, slice, control));
        }
        left.drain(probes);
        for (Probe probe : probes) {
            hotCounts.add(probe.hotCounts());
        }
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

package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Neighbour;
import org.jspecify.annotations.Nullable;

/** The distinct groups and values of a right side, in order and in memory. */
final class NeighbourIndex {
    private static final long MAX_BYTES = 1 << 30;

    final SortedValues groups;
    final SortedValues values;

    /** The place of each group's first value, and at the end the number of values. */
    final int[] groupStarts;

    /** Workers only ever set these, so they need no lock. */
    final boolean[] isTaken;

    /** Is told each distinct key of a run. */
    private interface Visitor {
        void visit(@Nullable Value newGroup, Value value, long rows);
    }

    private NeighbourIndex(SortedValues.Size groupSize, SortedValues.Size valueSize) {
        this.groups = new SortedValues(groupSize);
        this.values = new SortedValues(valueSize);
        this.groupStarts = new int[(int) groupSize.count + 1];
        this.isTaken = new boolean[(int) valueSize.count];
    }

    /** Null if the budget has no room for it. It keeps the run. */
    static @Nullable NeighbourIndex of(SpillRun sorted, Workspace workspace, MemoryBudget budget) {
        SortedValues.Size groupSize = new SortedValues.Size();
        SortedValues.Size valueSize = new SortedValues.Size();
        visit(new SortedKeys(workspace, sorted, /* freesExtents= */ false), (group, value, rows) -> {
            if (group != null) {
                groupSize.add(group);
            }
            valueSize.add(value);
        });
        long bytes = groupSize.bytes() + groupSize.count * Integer.BYTES + valueSize.bytes() + valueSize.count;
        if (bytes > MAX_BYTES || !budget.tryReserve(bytes)) {
            return null;
        }
        NeighbourIndex index = new NeighbourIndex(groupSize, valueSize);
        visit(new SortedKeys(workspace, sorted, /* freesExtents= */ false), (group, value, rows) -> {
            if (group != null) {
                index.groups.add(group);
            }
            index.values.add(value);
            index.groupStarts[index.groups.count()] = index.values.count();
        });
        return index;
    }

    /** Reads the run for the last time. */
    long countPassedOver(SpillRun sorted, Workspace workspace, Neighbour rule) {
        PassedOver passedOver = new PassedOver(rule);
        int[] place = {0};
        visit(new SortedKeys(workspace, sorted, /* freesExtents= */ true), (group, value, rows) -> {
            if (group != null) {
                passedOver.beginGroup();
            }
            if (isTaken[place[0]++]) {
                passedOver.addTaken();
            } else {
                passedOver.addUntaken(rows);
            }
        });
        return passedOver.rows();
    }

    private static void visit(SortedKeys keys, Visitor visitor) {
        KeptValue group = new KeptValue();
        KeptValue value = new KeptValue();
        while (keys.hasRow()) {
            Value newGroup = keys.isIn(group.get()) ? null : group.set(keys.group());
            value.set(keys.value());
            visitor.visit(newGroup, value.get(), keys.pass(group.get(), value.get()));
        }
    }
}

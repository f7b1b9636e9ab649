package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Neighbour;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds neighbours in one pass over both sides' sorted keys, for a right side with too many values to index. */
final class NeighbourSweep {
    private final Neighbour rule;
    private final SortedKeys right;
    private final Gap gap;
    private final PassedOver passedOver;
    private final KeptValue group = new KeptValue();

    /** The right values on either side of the left one. An equal one is the later, unless it may be had only from above. */
    private Held earlier = new Held();

    private Held later = new Held();

    private static final class Held {
        final KeptValue value = new KeptValue();
        long rows;
        boolean isTaken;
    }

    NeighbourSweep(Neighbour rule, SortedKeys right, Consumer<LoosePair> listener) {
        this.rule = rule;
        this.right = right;
        this.gap = new Gap(rule, listener);
        this.passedOver = new PassedOver(rule);
    }

    /** Returns how many right rows were passed over. */
    long run(SortedKeys left, AssignedKeys.Writer keys) {
        while (left.hasRow()) {
            beginGroup(left.group());
            for (; left.isIn(group.get()); left.advance()) {
                Held chosen = choose(left);
                if (chosen != null) {
                    chosen.isTaken = true;
                    Block key = keys.begin(left.id());
                    group.get().appendTo(key);
                    chosen.value.get().appendTo(key);
                    keys.end();
                }
            }
            while (earlier.rows > 0 || later.rows > 0) {
                step();
            }
        }
        while (right.hasRow()) {
            right.advance();
        }
        keys.flush();
        return passedOver.rows();
    }

    private void beginGroup(Value next) {
        group.set(next);
        while (right.hasRow() && right.group().compareBytes(next) < 0) {
            right.advance();
        }
        passedOver.beginGroup();
        step();
    }

    private @Nullable Held choose(SortedKeys left) {
        boolean passesEqual = !rule.admits(0) && rule.admits(-1);
        int order = 1;
        while (later.rows > 0 && (order = left.value().compareBytes(later.value.get())) > (passesEqual ? -1 : 0)) {
            step();
        }
        boolean takesEqual = later.rows > 0 && order == 0 && rule.admits(0);
        Value chosen = gap.choose(
                group.get(),
                left.value(),
                left.id(),
                earlier.rows > 0 && !takesEqual && rule.admits(1) ? earlier.value.get() : null,
                takesEqual || (later.rows > 0 && rule.admits(-1)) ? later.value.get() : null);
        return chosen == null ? null : chosen == later.value.get() ? later : earlier;
    }

    private void step() {
        Held done = earlier;
        if (done.isTaken) {
            passedOver.addTaken();
        } else {
            passedOver.addUntaken(done.rows);
        }
        earlier = later;
        later = done;
        later.isTaken = false;
        later.rows = right.isIn(group.get()) ? right.pass(group.get(), later.value.set(right.value())) : 0;
    }
}

package dev.tenon.internal.exec.match;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.key.Scale;
import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.expression.Side;
import java.math.BigDecimal;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Pairs the rows of one group after another. Equal values pair as they are read, which leaves each value with rows of one
 * side. The closest pair is then always between two neighbouring values, so only those need wait in a heap.
 */
final class ClosestFirst {
    private final Neighbour rule;
    private final AssignedKeys.Writer keys;
    private final Gap gap;
    private final PassedOver passedOver;
    private final ValueLine line;
    private final Control control;
    private final KeptValue group = new KeptValue();
    private final KeptValue value = new KeptValue();
    private final Value leftValue = new Value();
    private final Value rightValue = new Value();
    private final PriorityQueue<Candidate> candidates = new PriorityQueue<>();

    /** The first rows that two neighbouring values had when it was made. */
    private record Candidate(double distance, long leftId, long rightId, int left, int right)
            implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            int order = Double.compare(distance, other.distance);
            order = order != 0 ? order : Long.compare(leftId, other.leftId);
            return order != 0 ? order : Long.compare(rightId, other.rightId);
        }
    }

    ClosestFirst(
            Neighbour rule,
            AssignedKeys.Writer keys,
            Consumer<LoosePair> listener,
            MemoryBudget room,
            Control control) {
        this.rule = rule;
        this.keys = keys;
        this.gap = new Gap(rule, listener);
        this.passedOver = new PassedOver(rule);
        this.line = new ValueLine(room, group);
        this.control = control;
    }

    /** Takes both sides at the start of one group. */
    void pairGroup(SortedKeys lefts, SortedKeys rights) {
        Value own = group.set(lefts.group());
        line.clear();
        while (lefts.isIn(own) || rights.isIn(own)) {
            boolean isLeftFirst =
                    !rights.isIn(own) || (lefts.isIn(own) && lefts.value().compareBytes(rights.value()) < 0);
            Value next = value.set((isLeftFirst ? lefts : rights).value());
            line.add(own, next, lefts, rights, (leftId, rightId) -> pair(leftId, next, rightId, next));
        }
        line.linkUp();
        for (int place = 0; place < line.count(); place++) {
            if (line.hasRows(place)) {
                offer(place, line.after(place));
            }
        }
        for (Candidate best = candidates.poll(); best != null; best = candidates.poll()) {
            control.check();
            take(best);
        }
        line.countPassedOver(passedOver);
    }

    private void offer(int earlier, int later) {
        if (earlier == ValueLine.NONE || later == ValueLine.NONE || line.isLeft(earlier) == line.isLeft(later)) {
            return;
        }
        int left = line.isLeft(earlier) ? earlier : later;
        int right = line.isLeft(earlier) ? later : earlier;
        if (rule.admits(left - right)) {
            BigDecimal distance = distance(line.read(left, leftValue), line.read(right, rightValue));
            if (gap.isWithinLimit(distance)) {
                candidates.add(
                        new Candidate(distance.doubleValue(), line.firstId(left), line.firstId(right), left, right));
            }
        }
    }

    private void take(Candidate best) {
        int left = best.left;
        int right = best.right;
        if (!line.hasRows(left) || !line.hasRows(right)) {
            return;
        }
        // If a row has gone to the neighbour on its other side, the next one must wait for its own turn.
        if (line.firstId(left) == best.leftId && line.firstId(right) == best.rightId) {
            pair(best.leftId, line.read(left, leftValue), best.rightId, line.read(right, rightValue));
            line.takeFirst(left);
            line.takeFirst(right);
        }
        if (line.hasRows(left) && line.hasRows(right)) {
            candidates.add(new Candidate(best.distance, line.firstId(left), line.firstId(right), left, right));
            return;
        }
        int earlier = Math.min(left, right);
        int later = Math.max(left, right);
        earlier = line.hasRows(earlier) ? earlier : line.before(earlier);
        later = line.hasRows(later) ? later : line.after(later);
        line.link(earlier, later);
        offer(earlier, later);
    }

    private void pair(long leftId, Value left, long rightId, Value right) {
        Rekeying.appendLoneKey(Side.RIGHT, rightId, keys.begin(leftId));
        keys.end();
        gap.report(group.get(), left, leftId, right, distance(left, right));
    }

    private static BigDecimal distance(Value left, Value right) {
        return requireNonNull(Scale.of(left)).distance(left, right);
    }

    long passedOverRows() {
        return passedOver.rows();
    }
}

package dev.tenon.internal.exec.match;

import static java.util.Objects.requireNonNull;

import dev.tenon.LooseMatches;
import dev.tenon.internal.data.key.Scale;
import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Neighbour;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses between a left value's neighbours, and holds the distance to the one that it chose. One worker uses it. */
final class Gap implements LoosePair {
    private final Neighbour rule;
    private final Consumer<LoosePair> listener;
    private final Value group = new Value();
    private final Value left = new Value();
    private final Value right = new Value();

    // No reference is stored for each pair: the workers would fight over the collector's card table.
    private double amount;
    private long leftId;

    Gap(Neighbour rule, Consumer<LoosePair> listener) {
        this.rule = rule;
        this.listener = listener;
    }

    /** Takes the right values next to the left one that the rule admits, and returns one of them or null. */
    @Nullable
    Value choose(Value ofGroup, Value value, long id, @Nullable Value earlier, @Nullable Value later) {
        Value chosen = earlier != null ? earlier : later;
        Scale own = Scale.of(value);
        // SQL's ASOF JOIN takes any order, even of words, and has neither a limit nor two sides to choose between.
        if (chosen == null || own == null || Scale.of(chosen) != own) {
            return chosen;
        }
        BigDecimal least = own.distance(value, chosen);
        if (earlier != null && later != null) {
            BigDecimal ahead = own.distance(value, later);
            chosen = ahead.compareTo(least) < 0 ? later : earlier;
            least = least.min(ahead);
        }
        if (!isWithinLimit(least)) {
            return null;
        }
        report(ofGroup, value, id, chosen, least);
        return chosen;
    }

    boolean isWithinLimit(BigDecimal amount) {
        Tolerance within = rule.within();
        return within == null || within.admits(amount);
    }

    void report(Value ofGroup, Value value, long id, Value partner, BigDecimal between) {
        group.set(ofGroup);
        left.set(value);
        right.set(partner);
        amount = between.doubleValue();
        leftId = id;
        listener.accept(this);
    }

    @Override
    public Measure measure() {
        return Scale.of(left) == Scale.NUMBER ? Measure.DIFFERENCE : Measure.SECONDS;
    }

    @Override
    public double amount() {
        return amount;
    }

    @Override
    public long leftId() {
        return leftId;
    }

    @Override
    public LooseMatches.Pair show() {
        Scale scale = requireNonNull(Scale.of(left));
        BigDecimal distance = scale.distance(left, right);
        return new LooseMatches.Pair(
                Rekeying.textOf(group), scale.spell(left), scale.spell(right), Tolerance.spell(distance, scale));
    }
}

package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Side;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A change to how one part of a key is compared.
 *
 * @param rule null if the part keeps the one that it has
 * @param isSuspected whether the look of the keys speaks for it, before any pair is found
 * @param caveat what follows the advice
 */
record Mend(Cause cause, @Nullable Match rule, Respelling left, Respelling right, boolean isSuspected, String caveat) {
    static final Mend NONE = new Mend(Cause.NONE, null, Respelling.UNCHANGED, Respelling.UNCHANGED);

    Mend(Cause cause, @Nullable Match rule, Respelling left, Respelling right) {
        this(cause, rule, left, right, /* isSuspected= */ false, "");
    }

    Respelling side(Side side) {
        return side == Side.LEFT ? left : right;
    }

    boolean hasCut() {
        return left.cut != null || right.cut != null;
    }

    Mend cutting(Side side, Cut cut) {
        return new Mend(
                cause,
                rule,
                side == Side.LEFT ? left.cutting(cut) : left,
                side == Side.RIGHT ? right.cutting(cut) : right,
                isSuspected,
                caveat);
    }

    /** A whole key under a mend for each part, or null if it can match nothing. */
    static @Nullable String spell(List<Mend> mends, Side side, List<String> parts) {
        StringJoiner key = new StringJoiner("\0");
        for (int part = 0; part < parts.size(); part++) {
            String spelled = mends.get(part).side(side).of(parts.get(part));
            if (spelled == null || (spelled.isEmpty() && !parts.get(part).isEmpty())) {
                return null;
            }
            key.add(spelled);
        }
        return key.toString();
    }
}

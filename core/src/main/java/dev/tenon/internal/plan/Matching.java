package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a step pairs rows, where that is more than by its equal keys.
 *
 * @param rounds each is tried on the left rows that those before it left unmatched
 * @param oneToOne whether a right row is used up by its partner
 * @param roundSlot the slot of a left row that gets its round's name, or {@link #NO_SLOT}
 * @param scoreSlot the same for its score
 */
public record Matching(List<Round> rounds, boolean oneToOne, int roundSlot, int scoreSlot) implements Serializable {
    public static final int NO_SLOT = -1;

    /**
     * One set of keys.
     *
     * @param name the keys as they were typed
     * @param keys those that it has beyond the step's own
     * @param leftKey the whole equal key, with the step's own parts. Null if the rows keep the keys that they come with
     * @param test for {@link Choice#IN_STEP}, which joins rows by the keys that they come with
     */
    public record Round(
            String name,
            List<Step.Key> keys,
            @Nullable Expression leftKey,
            @Nullable Expression rightKey,
            @Nullable LooseKey loose,
            Choice choice,
            @Nullable Expression test)
            implements Serializable {
        public @Nullable Expression key(Side side) {
            return side == Side.LEFT ? leftKey : rightKey;
        }
    }

    /** Whether the rounds only say which of a key's rows pair first, so that the last has the step's own keys. */
    public boolean endsWithOwnKeys() {
        return rounds.get(0).choice() == Choice.IN_STEP;
    }

    /** Whether it writes the side output of {@code --review}. */
    public boolean isReviewed() {
        boolean any = false;
        for (Round round : rounds) {
            any |= round.loose != null && round.loose.rule() instanceof Similarity rule && rule.line() != null;
        }
        return any;
    }

    /** Whether rows are joined by other keys than those that they come with. */
    public boolean replacesKeys() {
        return rounds.size() > 1 || rounds.get(0).loose() != null;
    }
}

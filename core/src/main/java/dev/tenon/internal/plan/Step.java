package dev.tenon.internal.plan;

import dev.tenon.Cardinality;
import dev.tenon.JoinKind;
import dev.tenon.Match;
import dev.tenon.Multiple;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One join of two inputs.
 *
 * @param keys none for a join that tries every pair
 * @param condition what a pair with equal keys must also pass to be a match
 * @param cardinality the sides whose keys must not repeat
 * @param keepsKey whether every left key that is not blank is the key that its row had at the step before
 */
public record Step(
        JoinKind kind,
        List<Key> keys,
        Multiple multiple,
        @Nullable Condition condition,
        @Nullable Cardinality cardinality,
        Projection output,
        boolean keepsKey)
        implements Serializable {
    /** One part of the key, with the names that hints and {@code --explain} need. */
    public record Key(String leftTable, String leftColumn, String rightColumn, Match match) implements Serializable {}

    public Step withKind(JoinKind other) {
        return new Step(other, keys, multiple, condition, cardinality, output, keepsKey);
    }

    public static boolean writesUnmatchedRight(JoinKind kind) {
        return kind == JoinKind.RIGHT || kind == JoinKind.FULL;
    }

    public static boolean writesUnmatchedLeft(JoinKind kind) {
        return kind == JoinKind.LEFT || kind == JoinKind.FULL || kind == JoinKind.ANTI;
    }

    /** False for the kinds that only choose left rows. */
    public static boolean writesPairs(JoinKind kind) {
        return kind != JoinKind.SEMI && kind != JoinKind.ANTI;
    }
}

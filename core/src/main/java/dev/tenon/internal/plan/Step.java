package dev.tenon.internal.plan;

import dev.tenon.Cardinality;
import dev.tenon.JoinKind;
import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One join of two inputs.
 *
 * @param index its place among the operators
 * @param keys none for a join that tries every pair
 * @param matching null if rows pair by the keys and the condition alone. Else there is no condition
 * @param cardinality the sides whose rows must not repeat
 * @param unmatchedLeft what the first table's file of unmatched rows gets from this step
 * @param unmatchedRight the same for the right table's
 * @param leftOrigins for errors that name a left row's line: the first whose table has the row. None if no error can
 * @param keepsKey whether every left key that is not blank is the key that its row had at the step before
 */
public record Step(
        int index,
        JoinKind kind,
        List<Key> keys,
        @Nullable JoinCondition condition,
        @Nullable Matching matching,
        Choice choice,
        @Nullable Cardinality cardinality,
        Projection output,
        @Nullable Projection unmatchedLeft,
        @Nullable Projection unmatchedRight,
        List<Origin> leftOrigins,
        boolean keepsKey)
        implements Operator {

    /** One part of the key, in words for {@code --explain}. */
    public record Key(Match match, String description) implements Serializable {}

    /** Where a left row has the id of a table's row that it grew from. */
    public record Origin(int table, Expression rowId) implements Serializable {}

    public int rightTable() {
        return index + 1;
    }

    @Override
    public Spread spread() {
        return cardinality == null && matching == null ? Spread.BY_KEY_OR_COPIED : Spread.BY_KEY;
    }

    /** The subject of a sentence that says why it cannot have a copy of its right table in each task. */
    public String needToShuffle() {
        return matching == null ? "--validate" : "this way of matching";
    }

    /** Whether it has one set of equal keys, or ends with its own, which can be sampled and shown. */
    public boolean showsKeys() {
        return !keys.isEmpty() && (matching == null || matching.rounds().size() == 1 || matching.endsWithOwnKeys());
    }

    /** Whether several tasks may each join some of one key's rows of this side to all those of the other. */
    public boolean maySplitKey(Side side) {
        // With a condition, which of the other side's rows matched would depend on the rows in other tasks. And a left
        // row must see all the right rows to choose among them.
        return spread() != Spread.BY_KEY && condition == null && (side == Side.LEFT || choice == Choice.ALL);
    }

    /** For such a task: the other side's rows are copies, and are left to the task that has the originals. */
    public Step answeringFor(Side side) {
        boolean isLeft = side == Side.LEFT;
        JoinKind oneSided = switch (kind) {
            case FULL -> isLeft ? JoinKind.LEFT : JoinKind.RIGHT;
            case LEFT -> isLeft ? kind : JoinKind.INNER;
            case RIGHT -> isLeft ? JoinKind.INNER : kind;
            default -> kind;
        };
        return new Step(
                index,
                oneSided,
                keys,
                condition,
                matching,
                choice,
                cardinality,
                output,
                isLeft ? unmatchedLeft : null,
                isLeft ? null : unmatchedRight,
                leftOrigins,
                keepsKey);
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

package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.exec.match.LoosePair;
import dev.tenon.internal.plan.Step;

/**
 * Watches one worker's share of a step from outside, and is told once a batch. Nothing that it does changes a row, so
 * a join that nobody counts takes {@link #NONE}.
 */
public interface JoinObserver {
    JoinObserver NONE = new JoinObserver() {};

    /** Makes the observers of a run. */
    interface Source {
        JoinObserver newObserver(Step step);
    }

    /** Its rows may be joined again under another observer, which must not find them sampled already. */
    default void countsOnly() {}

    /** Takes the first left rows, if they are all at hand before the right rows come. Returns whether it wants more. */
    default boolean leftRowsHeldBack(Block rows) {
        return false;
    }

    /** Takes every right row, before any left row comes. */
    default void rightRowsArrived(Block rows) {}

    /** What follows is by this set of keys. Unless it is the last, the left rows that it leaves unmatched come again. */
    default void roundBegins(int number, boolean isLast) {}

    /** Takes each left row for which a loose key found a partner. It alone is told row by row. */
    default void pairedLoosely(LoosePair pair) {}

    /** The right rows did not fit in memory, so each table that follows holds only some of them. */
    default void joinsInParts() {}

    /** Takes every left row, once all its partners are known. */
    default void leftRowsJoined(LeftBatch batch) {}

    /** The key of this right row had left rows in yet another task's copy of the table. */
    default void keyMetAgain(byte[] bytes, int row, long partners) {}

    /** One worker is told that a table has had its last left row. Returns whether its rows are worth showing. */
    default boolean leftRowsEnded() {
        return false;
    }

    /** Whether to show it the next page or block of {@link #rightRowsSettled}. It wants only some of a large table. */
    default boolean wantsSettledRows() {
        return false;
    }

    /** Takes right rows that no more left rows will come to. */
    default void rightRowsSettled(SettledRows rows) {}

    /** Takes changes to the numbers of right rows that have each mark. */
    default void rightRowsMarked(long matched, long passedOver) {}

    /** The worker is done, and the step's filter dropped this many of the rows that it made. */
    default void finish(long droppedRows) {}
}

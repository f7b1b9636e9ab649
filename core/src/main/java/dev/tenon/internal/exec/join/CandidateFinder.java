package dev.tenon.internal.exec.join;

import dev.tenon.internal.exec.table.HashTable;

/** The first stage of a join: finds the right rows that could be a left row's partners. One worker uses it. */
interface CandidateFinder {
    /** Looks all the rows of a batch up together, so that their misses of the cache overlap. */
    void lookUp(LeftBatch batch);

    /** The address of a row's first candidate, in the order of the table, or {@link HashTable#NOT_FOUND}. */
    long first(LeftBatch batch, int index);

    /** The candidate after the one that was found last. */
    long next(long last);

    /** The same as {@link #first}, for a chooser that takes no other, and goes on with {@link #markOthers}. */
    default long firstAlone(LeftBatch batch, int index) {
        return first(batch, index);
    }

    /** Marks the candidates after the first. It may mark that one too. */
    void markOthers(long first, MatchMarker marker, int mark);

    /** Whether all left rows of a key have the same candidates. */
    boolean goesByKeyAlone();
}

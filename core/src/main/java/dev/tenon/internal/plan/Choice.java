package dev.tenon.internal.plan;

/** Which of the right rows that a left row finds become its partners. */
public enum Choice {
    ALL,
    FIRST,
    LAST,
    /** For semi and anti joins, which ask only whether there is one. All that are found count as matched. */
    NONE,
    /** The first that no earlier left row has taken. */
    ONCE,
    /** The same for semi and anti joins, which make no pair of the two. */
    ONCE_UNPAIRED,
    /** As that, but only for as long as a key's pairs pass the round's test. */
    IN_STEP;

    /** Whether a left row's partner depends on the left rows before it. */
    public boolean usesRowsUp() {
        return this == ONCE || this == ONCE_UNPAIRED || this == IN_STEP;
    }
}

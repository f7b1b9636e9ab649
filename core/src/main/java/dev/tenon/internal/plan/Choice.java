package dev.tenon.internal.plan;

/** Which of the right rows that a left row finds become its partners. */
public enum Choice {
    ALL,
    FIRST,
    LAST,
    /** For semi and anti joins, which ask only whether there is one. All that are found count as matched. */
    NONE
}

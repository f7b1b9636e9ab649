package dev.tenon;

/** Which rows a join writes. */
public enum JoinKind {
    /** Every pair of rows whose keys match. */
    INNER,
    /** The pairs, and left rows that have no match. */
    LEFT,
    /** The pairs, and right rows that have no match. */
    RIGHT,
    /** The pairs, and rows of either table that have no match. */
    FULL,
    /** Left rows that have a match, once each. */
    SEMI,
    /** Left rows that have no match. */
    ANTI,
    /** Every left row with every right row. It takes no keys. */
    CROSS
}

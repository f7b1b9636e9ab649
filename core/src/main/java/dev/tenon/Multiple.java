package dev.tenon;

/** Which right rows a left row is paired with when several match it. */
public enum Multiple {
    /** All of them. */
    ALL,
    /** The earliest in the input. */
    FIRST,
    /** The latest in the input. */
    LAST
}

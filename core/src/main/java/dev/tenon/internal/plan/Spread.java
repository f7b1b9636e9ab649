package dev.tenon.internal.plan;

/** How an operator's input may be divided among tasks. */
public enum Spread {
    /** Any task may take any rows. */
    ANYHOW,
    /** All the rows of a key, from both sides, must meet in one task. */
    BY_KEY,
    /** The same, or the left rows go anyhow and each task has a copy of the right table. */
    BY_KEY_OR_COPIED,
    /** Each task takes a range of keys, and their outputs follow one another. */
    BY_RANGE,
    /** Any task may take any rows, if the operator then runs once more over what they all made. */
    AGAIN_IN_ONE_PLACE
}

package dev.tenon;

/** How Hadoop or Spark brings equal keys together. */
public enum Strategy {
    /** Chosen from the sizes of the tables. */
    AUTO,
    /** Both tables go through the shuffle. */
    REDUCE_SIDE,
    /** The small table is copied to every mapper. */
    MAP_SIDE
}

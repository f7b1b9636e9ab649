package dev.tenon.internal.plan;

/** What a join finds out about its rows, beside pairing them. Each level includes those before it. */
public enum Counting {
    /** For the joins that checks run, and for the benchmark's measure of what the other levels cost. */
    NOTHING,
    /** Which rows matched. */
    MATCHES,
    /** What hints need: samples of keys where they could tell something, and the left rows of keys that the right repeats. */
    HINTS,
    /** Samples of any keys, and the left rows of every key. */
    PROFILE
}

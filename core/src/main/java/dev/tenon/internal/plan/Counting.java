package dev.tenon.internal.plan;

/** What a join finds out about its rows, beside their counts. */
public enum Counting {
    /** What hints need: samples of keys if a left row is unmatched, and the keys that repeat on both sides. */
    HINTS,
    /** Samples of any keys, and those that repeat on either side. */
    PROFILE
}

package dev.tenon.internal.exec.join;

/** Knows the left side's keys by their hashes. It may take a key for theirs that is not. */
interface KeySieve {
    int ABSENT = -1;

    /** Gives each hash the range of left rows that has its key, or {@link #ABSENT}. Several threads may call it at once. */
    void findRanges(long[] hashes, int count, int[] ranges);
}

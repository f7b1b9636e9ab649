package dev.tenon.internal.exec.match;

import dev.tenon.LooseMatches;

/** A reusable view of a pair that a loose key has made. */
public interface LoosePair {
    /** What the amount of a pair is. */
    enum Measure {
        DIFFERENCE,
        SECONDS,
        SCORE
    }

    Measure measure();

    double amount();

    long leftId();

    /** It is slow, and asked for only of the weakest pairs. */
    LooseMatches.Pair show();
}

package dev.tenon;

import java.io.Serializable;
import java.util.List;

/**
 * How close the pairs of a loose key were.
 *
 * @param measure {@code distance} or {@code score}
 * @param spread from the closest pairs to the weakest
 * @param weakest a few of the pairs that were furthest apart or scored least, the weakest first. None is an exact match
 */
public record LooseMatches(String measure, List<Band> spread, List<Pair> weakest) {
    /** The left rows whose distance or score was in one range. */
    public record Band(String range, long rows) {}

    /**
     * The two values of a pair.
     *
     * @param key the equal keys that they share; empty if there are none
     * @param amount their distance in the units of {@code --within}, or their score
     */
    public record Pair(String key, String left, String right, String amount) implements Serializable {}
}

package dev.tenon;

import java.util.List;

/**
 * How the keys behaved when one table was joined to those before it.
 *
 * @param left the name of the table or tables on the left
 * @param right the name of the table on the right
 * @param matchesPerRow left rows by their number of partners: element 0 counts those with none, and element n those
 *     with 2<sup>n-1</sup> to 2<sup>n</sup>-1
 * @param heaviestKeys the repeated keys that made the most pairs, heaviest first
 * @param unmatchedLeftKeys a sample of left keys that found no partner
 * @param unmatchedRightKeys a sample of right keys that found no partner
 */
public record KeyProfile(
        String left,
        String right,
        List<Long> matchesPerRow,
        List<HeavyKey> heaviestKeys,
        List<String> unmatchedLeftKeys,
        List<String> unmatchedRightKeys) {
    /**
     * A key and how often it occurs.
     *
     * @param key the key as it is compared
     * @param leftRows its rows on the left; an estimate if large
     * @param rightRows its rows on the right
     */
    public record HeavyKey(String key, long leftRows, long rightRows) {}
}

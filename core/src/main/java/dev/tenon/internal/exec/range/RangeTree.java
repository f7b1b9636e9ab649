package dev.tenon.internal.exec.range;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntPredicate;

/**
 * A tree over {@link SortedRanges}, for a left row that lies in too many ranges to list, and needs only the first of
 * them and those that no left row has had yet. Each node knows the highest end and the earliest row below it. It goes by
 * ranks, and so may offer a row that just fails. All workers share it: a race can only leave a node's end too high.
 */
final class RangeTree {
    private static final int LEAF_PLACES = 16;

    private final int[] rows;
    private final long[] highRanks;
    private final boolean[] isDone;

    private final long[] highest;
    private final int[] earliest;
    private final AtomicLongArray highestNotDone;

    /** One search: the places up to {@code last} whose rank is at least {@code leastRank}, and what to do with them. */
    record Search(int last, long leastRank, IntPredicate test) {}

    RangeTree(int[] rows, long[] highRanks) {
        this.rows = rows;
        this.highRanks = highRanks;
        this.isDone = new boolean[rows.length];
        int firstLeaf = 2 * Integer.highestOneBit(rows.length / LEAF_PLACES | 1);
        this.highest = new long[2 * firstLeaf];
        this.earliest = new int[highest.length];
        Arrays.fill(highest, Long.MIN_VALUE);
        Arrays.fill(earliest, Integer.MAX_VALUE);
        for (int place = 0; place < rows.length; place++) {
            int leaf = firstLeaf + place / LEAF_PLACES;
            highest[leaf] = Math.max(highest[leaf], highRanks[place]);
            earliest[leaf] = Math.min(earliest[leaf], rows[place]);
        }
        for (int node = firstLeaf - 1; node > 0; node--) {
            highest[node] = Math.max(highest[2 * node], highest[2 * node + 1]);
            earliest[node] = Math.min(earliest[2 * node], earliest[2 * node + 1]);
        }
        this.highestNotDone = new AtomicLongArray(highest);
    }

    /** The earliest row that passes the test, or {@link Integer#MAX_VALUE}. */
    int earliestPassing(Search search) {
        return earliestPassing(search, 1, 0, highest.length / 2 * LEAF_PLACES, Integer.MAX_VALUE);
    }

    private int earliestPassing(Search search, int node, int from, int places, int bestSoFar) {
        int best = bestSoFar;
        if (from > search.last || highest[node] < search.leastRank || earliest[node] >= best) {
            return best;
        }
        if (places == LEAF_PLACES) {
            for (int place = from; place < from + places && place <= search.last; place++) {
                if (rows[place] < best && highRanks[place] >= search.leastRank && search.test.test(rows[place])) {
                    best = rows[place];
                }
            }
            return best;
        }
        int half = places / 2;
        int likelier = earliest[2 * node] < earliest[2 * node + 1] ? 0 : 1;
        best = earliestPassing(search, 2 * node + likelier, from + likelier * half, half, best);
        return earliestPassing(search, 2 * node + 1 - likelier, from + (1 - likelier) * half, half, best);
    }

    /** Offers each row to the test, unless it has passed before in this or any other search. */
    void offerEachOnce(Search search) {
        offerEachOnce(search, 1, 0, highest.length / 2 * LEAF_PLACES);
    }

    /** Returns the highest rank that is left below the node. */
    private long offerEachOnce(Search search, int node, int from, int places) {
        long before = highestNotDone.getOpaque(node);
        if (from > search.last || before < search.leastRank) {
            return before;
        }
        long left = Long.MIN_VALUE;
        if (places > LEAF_PLACES) {
            left = Math.max(
                    offerEachOnce(search, 2 * node, from, places / 2),
                    offerEachOnce(search, 2 * node + 1, from + places / 2, places / 2));
        }
        for (int place = from; places == LEAF_PLACES && place < Math.min(from + places, rows.length); place++) {
            if (!isDone[place]
                    && place <= search.last
                    && highRanks[place] >= search.leastRank
                    && search.test.test(rows[place])) {
                isDone[place] = true;
            }
            left = isDone[place] ? left : Math.max(left, highRanks[place]);
        }
        if (left < before) {
            highestNotDone.setOpaque(node, left);
        }
        return left;
    }
}

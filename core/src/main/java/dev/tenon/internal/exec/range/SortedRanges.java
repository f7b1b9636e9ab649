package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.row.Value;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows sorted by their low bounds. A binary search finds the last that starts early enough, and a walk back from there
 * finds those that end late enough.
 *
 * <p>The walk skips the others. Each row points to the nearest earlier row that ends later, and also further along that
 * path, at skew-binary distances. So each match costs a logarithmic number of steps, however the ranges nest.
 */
final class SortedRanges {
    private static final int NONE = -1;
    /** Fewer rows have few ties to settle, and would not repay the memory of {@link Ranks.Fitted}. */
    private static final int MIN_FITTED_ROWS = 128;

    private final long[] addresses;
    private final Ranks lowRanking;
    private final Ranks highRanking;
    /** The row at each place. */
    private final int[] rows;

    private final long[] lowRanks;
    private final long[] highRanks;
    private final int[] endsLater;
    private final int[] endsFarLater;
    private volatile @Nullable RangeTree tree;

    /** Takes the first {@code count} addresses, in the order in which their rows are to be paired. */
    SortedRanges(long[] addresses, int count, Bounds low, Bounds high) {
        this.addresses = addresses;
        this.rows = new int[count];
        Arrays.setAll(rows, row -> row);
        this.lowRanks = new long[rows.length];
        this.highRanks = new long[rows.length];
        this.endsLater = new int[rows.length];
        this.endsFarLater = new int[rows.length];
        this.lowRanking = fitTo(low);
        this.highRanking = fitTo(high);
        sortByLow(low);
        for (int place = 0; place < rows.length; place++) {
            highRanks[place] = highRankOf(high.at(addressAt(place)));
        }
        link(high);
    }

    private Ranks fitTo(Bounds bounds) {
        return rows.length < MIN_FITTED_ROWS
                ? Ranks.BY_PREFIX
                : new Ranks.Fitted(rows.length, place -> bounds.at(addressAt(place)));
    }

    /** The arrays that are filled afterwards serve as scratch space. */
    private void sortByLow(Bounds low) {
        long[] unsortedRanks = highRanks;
        int[] order = endsLater;
        for (int place = 0; place < rows.length; place++) {
            unsortedRanks[place] = lowRankOf(low.at(addressAt(place)));
            order[place] = place;
        }
        mergeSort(order, endsFarLater, 0, rows.length, (one, other) -> compare(unsortedRanks, one, other, low));
        for (int place = 0; place < rows.length; place++) {
            lowRanks[place] = unsortedRanks[order[place]];
            order[place] = rows[order[place]];
        }
        System.arraycopy(order, 0, rows, 0, rows.length);
    }

    /** The JDK sorts ints by a comparator only when they are boxed, which would double the index's memory. */
    private static void mergeSort(int[] items, int[] scratch, int from, int to, IntBinaryOperator comparator) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(items, scratch, from, middle, comparator);
        mergeSort(items, scratch, middle, to, comparator);
        System.arraycopy(items, from, scratch, from, middle - from);
        for (int first = from, second = middle, at = from; first < middle; at++) {
            boolean takesFirst = second == to || comparator.applyAsInt(scratch[first], items[second]) <= 0;
            items[at] = takesFirst ? scratch[first++] : items[second++];
        }
    }

    private void link(Bounds high) {
        int[] depths = new int[rows.length];
        for (int place = 0; place < rows.length; place++) {
            int later = place - 1;
            while (later != NONE && compare(highRanks, later, place, high) <= 0) {
                later = endsLater[later];
            }
            endsLater[place] = later;
            if (later == NONE) {
                endsFarLater[place] = place;
            } else {
                int far = endsFarLater[later];
                int farther = endsFarLater[far];
                depths[place] = depths[later] + 1;
                endsFarLater[place] = depths[later] - depths[far] == depths[far] - depths[farther] ? farther : later;
            }
        }
    }

    private int compare(long[] ranks, int place, int other, Bounds bounds) {
        return Ranks.settles(ranks[place], ranks[other])
                ? Long.compare(ranks[place], ranks[other])
                : bounds.compare(addressAt(place), addressAt(other));
    }

    long addressAt(int place) {
        return addresses[rows[place]];
    }

    /** Few joins need it, so it is made when one does. */
    RangeTree tree() {
        RangeTree made = tree;
        return made != null ? made : makeTree();
    }

    private synchronized RangeTree makeTree() {
        RangeTree made = tree;
        if (made == null) {
            made = new RangeTree(rows, highRanks);
            tree = made;
        }
        return made;
    }

    long addressOf(int row) {
        return addresses[row];
    }

    int rowAt(int place) {
        return rows[place];
    }

    long[] lowRanks() {
        return lowRanks;
    }

    long lowRankOf(Value value) {
        return lowRanking.of(value);
    }

    long highRankOf(Value value) {
        return highRanking.of(value);
    }

    /** Brings into the cache what a walk from this place reads first. The caller must keep the number somewhere. */
    int touch(int place) {
        return (int) highRanks[place] + endsLater[place] + endsFarLater[place] + rows[place];
    }

    /** The last place whose low bound admits a value, given how many have a lower rank; or a negative number. */
    int lastStartingBy(Value value, long rank, int ranksBelow, Bounds low) {
        int from = ranksBelow;
        if (from == rows.length || lowRanks[from] != rank) {
            return from - 1;
        }
        int to = from + 1 == rows.length || lowRanks[from + 1] != rank ? from + 1 : countBelow(rank + 1);
        if (Ranks.settles(rank, rank)) {
            return (low.isStrict() ? from : to) - 1;
        }
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (low.at(addressAt(middle)).compareBytes(value) < (low.isStrict() ? 0 : 1)) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from - 1;
    }

    /** All ones or zero. A search that branched on it would be mispredicted half of the time. */
    static int maskIfLess(long one, long other) {
        long difference = one - other;
        return (int) ((difference ^ ((one ^ other) & (difference ^ one))) >> 63);
    }

    private int countBelow(long rank) {
        int base = 0;
        for (int span = lowRanks.length; span > 1; ) {
            int half = span >>> 1;
            base += half & maskIfLess(lowRanks[base + half - 1], rank);
            span -= half;
        }
        return base + (lowRanks[base] < rank ? 1 : 0);
    }

    /** The last place up to {@code start} whose high bound admits the value, or a negative number. */
    int lastReaching(int start, Value value, long rank, Bounds high) {
        int place = start;
        while (place != NONE && !reaches(place, rank, value, high)) {
            int far = endsFarLater[place];
            place = far == place || reaches(far, rank, value, high) ? endsLater[place] : far;
        }
        return place;
    }

    private boolean reaches(int place, long rank, Value value, Bounds high) {
        int order = Ranks.settles(highRanks[place], rank)
                ? Long.compare(highRanks[place], rank)
                : high.at(addressAt(place)).compareBytes(value);
        return order > 0 || (order == 0 && !high.isStrict());
    }
}

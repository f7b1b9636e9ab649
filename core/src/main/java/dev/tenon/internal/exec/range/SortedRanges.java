package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.key.OrderedValue;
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
    /** Fewer rows have few ties to settle, and would not repay the memory of {@link TextRanks}. */
    private static final int MIN_FITTED_ROWS = 128;

    private final long[] addresses;
    private final boolean lowIsNumber;
    private final boolean highIsNumber;
    private final @Nullable TextRanks lowTexts;
    private final @Nullable TextRanks highTexts;
    /** The row at each place. */
    private final int[] rows;

    private final long[] lowRanks;
    private final long[] highRanks;
    private final int[] endsLater;
    private final int[] endsFarLater;

    /** @param kinds which bounds are compared as numbers */
    SortedRanges(long[] addresses, int[] members, int kinds, Bounds low, Bounds high) {
        this.addresses = addresses;
        this.lowIsNumber = (kinds & Chain.LOW_IS_NUMBER) != 0;
        this.highIsNumber = (kinds & Chain.HIGH_IS_NUMBER) != 0;
        this.rows = members;
        this.lowRanks = new long[rows.length];
        this.highRanks = new long[rows.length];
        this.endsLater = new int[rows.length];
        this.endsFarLater = new int[rows.length];
        this.lowTexts = lowIsNumber ? null : fitTo(low);
        this.highTexts = highIsNumber ? null : fitTo(high);
        sortByLow(low);
        for (int place = 0; place < rows.length; place++) {
            highRanks[place] = highRankOf(high.ofIndexed(addressAt(place)));
        }
        link(high);
    }

    private @Nullable TextRanks fitTo(Bounds bounds) {
        return rows.length < MIN_FITTED_ROWS
                ? null
                : new TextRanks(
                        rows.length, place -> bounds.ofIndexed(addressAt(place)).text());
    }

    /** The arrays that are filled afterwards serve as scratch space. */
    private void sortByLow(Bounds low) {
        long[] unsortedRanks = highRanks;
        int[] order = endsLater;
        for (int place = 0; place < rows.length; place++) {
            unsortedRanks[place] = lowRankOf(low.ofIndexed(addressAt(place)));
            order[place] = place;
        }
        mergeSort(
                order,
                endsFarLater,
                0,
                rows.length,
                (one, other) -> compare(unsortedRanks, one, other, low, lowIsNumber));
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
            while (later != NONE && compare(highRanks, later, place, high, highIsNumber) <= 0) {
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

    private int compare(long[] ranks, int place, int other, Bounds bounds, boolean asNumbers) {
        return OrderedValue.settles(ranks[place], ranks[other])
                ? Long.compare(ranks[place], ranks[other])
                : bounds.compareIndexed(addressAt(place), addressAt(other), asNumbers);
    }

    long addressAt(int place) {
        return addresses[rows[place]];
    }

    int rowAt(int place) {
        return rows[place];
    }

    long[] lowRanks() {
        return lowRanks;
    }

    long lowRankOf(OrderedValue value) {
        return lowTexts == null ? value.rank(lowIsNumber) : lowTexts.of(value.text());
    }

    long highRankOf(OrderedValue value) {
        return highTexts == null ? value.rank(highIsNumber) : highTexts.of(value.text());
    }

    /** Brings into the cache what a walk from this place reads first. The caller must keep the number somewhere. */
    int touch(int place) {
        return (int) highRanks[place] + endsLater[place] + endsFarLater[place] + rows[place];
    }

    /** The last place whose low bound admits the value, or a negative number. */
    int lastStartingBy(OrderedValue value, Bounds low) {
        long rank = lowRankOf(value);
        return lastStartingBy(value, rank, countBelow(rank), low);
    }

    /** The same, when its rank is known, and how many low bounds have a lower one. */
    int lastStartingBy(OrderedValue value, long rank, int ranksBelow, Bounds low) {
        int from = ranksBelow;
        if (from == rows.length || lowRanks[from] != rank) {
            return from - 1;
        }
        int to = from + 1 == rows.length || lowRanks[from + 1] != rank ? from + 1 : countBelow(rank + 1);
        if (OrderedValue.settles(rank, rank)) {
            return (low.isStrict() ? from : to) - 1;
        }
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (low.ofIndexed(addressAt(middle)).compareWith(value, lowIsNumber) < (low.isStrict() ? 0 : 1)) {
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
    int lastReaching(int start, OrderedValue value, long rank, Bounds high) {
        int place = start;
        while (place != NONE && !reaches(place, rank, value, high)) {
            int far = endsFarLater[place];
            place = far == place || reaches(far, rank, value, high) ? endsLater[place] : far;
        }
        return place;
    }

    private boolean reaches(int place, long rank, OrderedValue value, Bounds high) {
        int order = OrderedValue.settles(highRanks[place], rank)
                ? Long.compare(highRanks[place], rank)
                : high.ofIndexed(addressAt(place)).compareWith(value, highIsNumber);
        return order > 0 || (order == 0 && !high.isStrict());
    }
}

package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.plan.Comparand;
import dev.tenon.internal.plan.RangeCondition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One worker's use of a {@link RangeIndex}. A search is a series of cache misses that each depend on the last, so the
 * searches of a batch of left rows take each step together.
 */
public final class RangeSearch {
    /** Past this share of a chain, going through it costs little more than the matches do, and needs no memory. */
    private static final int LISTED_SHARE = 32;

    private static final SortedRanges[] NO_GROUPS = {};
    private static final long[] NO_RANKS = {0};

    private final RangeIndex index;
    private final HashTable table;
    private final Bounds low;
    private final Bounds high;
    private final boolean leftIsPoint;
    private final RowView noRow = new RowView();
    private final Expected[] batch = new Expected[BatchFinder.BATCH_ROWS];
    private final long[] addresses = new long[BatchFinder.BATCH_ROWS];

    private Chain chain;
    private int[] found = new int[RangeIndex.MIN_CHAIN_ROWS];
    private int count;
    private int taken;

    @SuppressWarnings("UnusedVariable") // Keeps the reads that warm the cache from being optimised away.
    private int touched;

    /** A left row of the batch, and its search of the first group, which is mostly the only one. */
    private static final class Expected {
        final Comparand.Reader lowReader;
        final Comparand.Reader highReader;

        @Nullable
        Chain chain;

        @Nullable
        OrderedValue forLow;

        @Nullable
        OrderedValue forHigh;

        SortedRanges[] groups = NO_GROUPS;
        long[] ranks = NO_RANKS;
        long rank;
        int below;
        int span;

        Expected(RangeCondition condition) {
            lowReader = condition.low().left().newReader();
            highReader = condition.high().left().newReader();
        }
    }

    RangeSearch(RangeIndex index, HashTable table, RangeCondition condition) {
        this.index = index;
        this.table = table;
        this.low = new Bounds(table, condition.low());
        this.high = new Bounds(table, condition.high());
        this.leftIsPoint = condition.leftIsPoint();
        this.chain = new Chain(table, HashTable.NOT_FOUND);
        Arrays.setAll(batch, place -> new Expected(condition));
    }

    /** Notes a row of the batch and the head of its key's chain, which may be {@link HashTable#NOT_FOUND}. */
    public void expect(int place, RowView leftRow, long head) {
        Expected row = batch[place];
        row.span = 0;
        if (head == HashTable.NOT_FOUND || table.boundedChainLength(head) < RangeIndex.MIN_CHAIN_ROWS) {
            row.chain = null;
            return;
        }
        if (head != chain.head()) {
            chain = index.chainAt(head);
        }
        OrderedValue forLow = row.lowReader.read(leftRow, noRow);
        OrderedValue forHigh = leftIsPoint ? forLow : row.highReader.read(leftRow, noRow);
        row.chain = chain;
        row.forLow = forLow;
        row.forHigh = forHigh;
        if (forLow != null && forHigh != null) {
            row.groups = chain.groupsFor(Chain.kindsOf(forLow, forHigh), low, high);
            if (row.groups.length > 0) {
                row.ranks = row.groups[0].lowRanks();
                row.rank = row.groups[0].lowRankOf(forLow);
                row.below = 0;
                row.span = row.ranks.length;
            }
        }
    }

    /** Call it once all the rows of the batch are expected. */
    public void searchAhead(int rows) {
        for (int longest = 2; longest > 1; ) {
            longest = halveSpans(rows);
        }
        int sum = 0;
        for (int place = 0; place < rows; place++) {
            Expected row = batch[place];
            if (row.span > 0) {
                row.below += row.ranks[row.below] < row.rank ? 1 : 0;
                sum += row.groups[0].touch(Math.max(0, row.below - 1));
            }
        }
        for (int place = 0; place < rows; place++) {
            Expected row = batch[place];
            addresses[place] = row.span > 0 ? row.groups[0].addressAt(Math.max(0, row.below - 1)) : HashTable.NOT_FOUND;
        }
        touched += sum + table.touch(addresses, rows);
    }

    /** One step of every binary search, with no branch on the data. Returns 1 or less when all have ended. */
    private int halveSpans(int rows) {
        int spans = 0;
        for (int place = 0; place < rows; place++) {
            Expected row = batch[place];
            int half = row.span >>> 1;
            if (half > 0) {
                row.below += half & SortedRanges.maskIfLess(row.ranks[row.below + half - 1], row.rank);
                row.span -= half;
                spans |= row.span;
            }
        }
        return spans;
    }

    /**
     * Lists the right rows that are within both bounds for a row of the batch.
     *
     * @return false if the caller had better test every row of the chain
     */
    public boolean find(int placeInBatch) {
        Expected row = batch[placeInBatch];
        OrderedValue forLow = row.forLow;
        OrderedValue forHigh = row.forHigh;
        if (row.chain == null) {
            return false;
        }
        chain = row.chain;
        count = 0;
        taken = 0;
        for (int number = 0; forLow != null && forHigh != null && number < row.groups.length; number++) {
            SortedRanges group = row.groups[number];
            int start = number == 0
                    ? group.lastStartingBy(forLow, row.rank, row.below, low)
                    : group.lastStartingBy(forLow, low);
            long highRank = group.highRankOf(forHigh);
            int place = group.lastReaching(start, forHigh, highRank, high);
            for (; place >= 0; place = group.lastReaching(place - 1, forHigh, highRank, high)) {
                if (!add(group.rowAt(place))) {
                    return false;
                }
            }
        }
        if (count > 1) {
            Arrays.sort(found, 0, count);
        }
        return true;
    }

    private boolean add(int row) {
        if (count == found.length) {
            if (count > chain.rows() / LISTED_SHARE) {
                return false;
            }
            found = Arrays.copyOf(found, 2 * count);
        }
        found[count++] = row;
        return true;
    }

    /** The address of the next row that was found, in the order of the chain, or {@link HashTable#NOT_FOUND}. */
    public long next() {
        return taken < count ? chain.address(found[taken++]) : HashTable.NOT_FOUND;
    }
}

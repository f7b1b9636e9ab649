package dev.tenon.internal.exec.range;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.expression.Evaluator;
import java.util.Arrays;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One worker's use of a {@link RangeIndex}. A search is a series of cache misses that each depend on the last, so the
 * searches of a batch of left rows take each step together.
 */
public final class RangeSearch {
    /** Past this share of a chain, going through it costs little more than the matches do, and needs no memory. */
    private static final int LISTED_SHARE = 32;

    private static final long[] NO_RANKS = {0};

    private final RangeIndex index;
    private final HashTable table;
    private final Bounds low;
    private final Bounds high;
    private final RowView noRow = new RowView();
    private final Expected[] batch = new Expected[BatchFinder.BATCH_ROWS];
    private final long[] addresses = new long[BatchFinder.BATCH_ROWS];
    private Chain chain;
    private @Nullable SortedRanges searched;
    private int[] found = new int[RangeIndex.MIN_CHAIN_ROWS];
    private int count;
    private int taken;
    private int start;
    private long highRank;

    @SuppressWarnings("UnusedVariable") // Keeps the reads that warm the cache from being optimised away.
    private int touched;

    /** A left row of the batch, and how far its search is. */
    private static final class Expected {
        final Evaluator lowValues;
        final Evaluator highValues;

        /** Null if its key has too few rows for an index. */
        @Nullable
        SortedRanges ranges;

        Value forLow = new Value();
        Value forHigh = forLow;
        long[] ranks = NO_RANKS;
        long rank;
        int below;

        /** 0 if nothing can match. */
        int span;

        Expected(RangeCondition condition) {
            lowValues = condition.low().left().newEvaluator();
            highValues = condition.high().left().newEvaluator();
        }
    }

    RangeSearch(RangeIndex index, HashTable table, RangeCondition condition) {
        this.index = index;
        this.table = table;
        this.low = new Bounds(table, condition.low());
        this.high = new Bounds(table, condition.high());
        this.chain = new Chain(table, HashTable.NOT_FOUND);
        Arrays.setAll(batch, place -> new Expected(condition));
    }

    /** Notes a row of the batch and the head of its key's chain, which may be {@link HashTable#NOT_FOUND}. */
    public void expect(int place, RowView leftRow, long head) {
        Expected row = batch[place];
        row.span = 0;
        if (head == HashTable.NOT_FOUND || table.boundedChainLength(head) < RangeIndex.MIN_CHAIN_ROWS) {
            row.ranges = null;
            return;
        }
        if (head != chain.head()) {
            chain = index.chainAt(head);
        }
        SortedRanges ranges = chain.sorted(low, high);
        row.ranges = ranges;
        row.forLow = row.lowValues.evaluate(leftRow, noRow);
        row.forHigh = row.highValues.evaluate(leftRow, noRow);
        if (!row.forLow.isNull() && !row.forHigh.isNull()) {
            row.ranks = ranges.lowRanks();
            row.rank = ranges.lowRankOf(row.forLow);
            row.below = 0;
            row.span = row.ranks.length;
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
            if (row.span > 0 && row.ranges != null) {
                row.below += row.ranks[row.below] < row.rank ? 1 : 0;
                sum += row.ranges.touch(Math.max(0, row.below - 1));
            }
        }
        for (int place = 0; place < rows; place++) {
            Expected row = batch[place];
            addresses[place] = row.span > 0 && row.ranges != null
                    ? row.ranges.addressAt(Math.max(0, row.below - 1))
                    : HashTable.NOT_FOUND;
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

    /** How a row's search ended. */
    public enum Found {
        /** {@link #next} gives the rows that are within both bounds. */
        LISTED,
        /** Its key has too few rows for an index. */
        NOT_INDEXED,
        /** There are too many to list. */
        CROWDED
    }

    /** Lists the right rows that are within both bounds for a row of the batch: only a few, unless all are wanted. */
    public Found find(int placeInBatch, boolean wantsAll) {
        Expected row = batch[placeInBatch];
        SortedRanges ranges = row.ranges;
        searched = ranges;
        count = 0;
        taken = 0;
        if (ranges == null || row.span == 0) {
            return ranges == null ? Found.NOT_INDEXED : Found.LISTED;
        }
        highRank = ranges.highRankOf(row.forHigh);
        start = ranges.lastStartingBy(row.forLow, row.rank, row.below, low);
        int place = ranges.lastReaching(start, row.forHigh, highRank, high);
        for (; place >= 0; place = ranges.lastReaching(place - 1, row.forHigh, highRank, high)) {
            if (count == found.length) {
                if (!wantsAll || count > row.ranks.length / LISTED_SHARE) {
                    return Found.CROWDED;
                }
                found = Arrays.copyOf(found, 2 * count);
            }
            found[count++] = ranges.rowAt(place);
        }
        if (count > 1) {
            Arrays.sort(found, 0, count);
        }
        return Found.LISTED;
    }

    /** After a crowded search: the first row, in the order of the chain, that passes a test of the whole condition. */
    public long firstPassing(LongPredicate test) {
        SortedRanges ranges = requireNonNull(searched);
        int row = ranges.tree().earliestPassing(inTree(ranges, test));
        return row == Integer.MAX_VALUE ? HashTable.NOT_FOUND : ranges.addressOf(row);
    }

    /** After a crowded search: offers its rows to such a test, except those that have passed it for any left row. */
    public void offerEachOnce(LongPredicate test) {
        SortedRanges ranges = requireNonNull(searched);
        ranges.tree().offerEachOnce(inTree(ranges, test));
    }

    private RangeTree.Search inTree(SortedRanges ranges, LongPredicate test) {
        boolean equalRanksFail = high.isStrict() && Ranks.settles(highRank, highRank);
        return new RangeTree.Search(
                start, highRank + (equalRanksFail ? 1 : 0), row -> test.test(ranges.addressOf(row)));
    }

    /** The address of the next row that was found, in the order of the chain, or {@link HashTable#NOT_FOUND}. */
    public long next() {
        return taken < count && searched != null ? searched.addressOf(found[taken++]) : HashTable.NOT_FOUND;
    }
}

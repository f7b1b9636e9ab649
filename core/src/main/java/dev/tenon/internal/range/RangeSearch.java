package dev.tenon.internal.range;

import dev.tenon.internal.key.OrderedValue;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.row.Slots;
import dev.tenon.internal.table.HashTable;
import java.util.Arrays;

/** One worker's use of a {@link RangeIndex}. */
public final class RangeSearch {
    /** Past this share of a chain, going through it costs little more than the matches do, and needs no memory. */
    private static final int LISTED_SHARE = 32;

    private final RangeIndex index;
    private final HashTable table;
    private final Bounds low;
    private final Bounds high;
    private Chain chain;
    private int[] found = new int[RangeIndex.MIN_CHAIN_ROWS];
    private int count;
    private int taken;

    RangeSearch(RangeIndex index, HashTable table, RangeCondition condition) {
        this.index = index;
        this.table = table;
        this.low = new Bounds(table, condition.low());
        this.high = new Bounds(table, condition.high());
        this.chain = new Chain(table, HashTable.NOT_FOUND);
    }

    /**
     * Lists the rows of a chain that are within both bounds.
     *
     * @return false if the caller had better test every row of the chain
     */
    public boolean find(Slots leftRow, long head) {
        if (head != chain.head()) {
            if (table.boundedChainLength(head) < RangeIndex.MIN_CHAIN_ROWS) {
                return false;
            }
            chain = index.chainAt(head);
        }
        count = 0;
        taken = 0;
        OrderedValue forLow = low.ofLeft(leftRow);
        OrderedValue forHigh = high.ofLeft(leftRow);
        if (forLow == null || forHigh == null) {
            return true;
        }
        for (SortedRanges group : chain.groupsFor(Chain.kindsOf(forLow, forHigh), low, high)) {
            int place = group.lastReaching(group.lastStartingBy(forLow, low), forHigh, high);
            for (; place >= 0; place = group.lastReaching(place - 1, forHigh, high)) {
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

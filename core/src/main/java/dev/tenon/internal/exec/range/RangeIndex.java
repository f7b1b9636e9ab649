package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.plan.RangeCondition;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Indexes the long chains of a hash table, each when a left row first comes to it. All workers share it. */
public final class RangeIndex {
    /** A shorter chain is quicker to go through than to search. */
    static final int MIN_CHAIN_ROWS = 16;

    /** What must be set aside for each right row: the six arrays of a {@link SortedRanges}, scratch space, and objects. */
    public static final int BYTES_PER_ROW = 64;

    private final HashTable table;
    private final RangeCondition condition;
    private final AtomicReferenceArray<@Nullable Chain> chains;

    public RangeIndex(HashTable table, RangeCondition condition) {
        this.table = table;
        this.condition = condition;
        int longChains = 0;
        for (int index = 0; index < table.pages().size(); index++) {
            Page page = table.pages().get(index);
            for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                // Each long chain has one row that is just this far from its end.
                longChains += table.boundedChainLength(HashTable.address(index, link)) == MIN_CHAIN_ROWS ? 1 : 0;
            }
        }
        chains = new AtomicReferenceArray<>(4 * Integer.highestOneBit(longChains | 1));
    }

    /** A search for one thread. */
    public RangeSearch newSearch() {
        return new RangeSearch(this, table, condition);
    }

    Chain chainAt(long head) {
        int mask = chains.length() - 1;
        for (int slot = (int) KeyHasher.mix(head) & mask; ; slot = (slot + 1) & mask) {
            if (chains.get(slot) == null) {
                chains.compareAndSet(slot, null, new Chain(table, head));
            }
            Chain chain = chains.get(slot);
            if (chain != null && chain.head() == head) {
                return chain;
            }
        }
    }
}

package dev.tenon.internal.exec.range;

import dev.tenon.internal.exec.table.HashTable;
import org.jspecify.annotations.Nullable;

/** The right rows of one key. They are sorted when a left row first comes to them. */
final class Chain {
    private final HashTable table;
    private final long head;
    private volatile @Nullable SortedRanges sorted;

    Chain(HashTable table, long head) {
        this.table = table;
        this.head = head;
    }

    long head() {
        return head;
    }

    SortedRanges sorted(Bounds low, Bounds high) {
        SortedRanges ranges = sorted;
        return ranges != null ? ranges : sort(low, high);
    }

    private synchronized SortedRanges sort(Bounds low, Bounds high) {
        SortedRanges ranges = sorted;
        if (ranges == null) {
            long[] addresses = new long[Math.toIntExact(table.chainLength(head))];
            int count = 0;
            for (long address = head; address != HashTable.NOT_FOUND; address = table.next(address)) {
                if (!low.at(address).isNull() && !high.at(address).isNull()) {
                    addresses[count++] = address;
                }
            }
            ranges = new SortedRanges(addresses, count, low, high);
            sorted = ranges;
        }
        return ranges;
    }
}

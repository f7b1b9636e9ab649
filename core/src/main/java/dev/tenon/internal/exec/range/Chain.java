package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.exec.table.HashTable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The right rows of one key, numbered in the order in which they are to be paired.
 *
 * <p>Two values compare as numbers only if both are numbers, so no single order serves every left row. The rows are
 * grouped by their <em>kinds</em>, two bits that say which of their bounds are numbers. Within a group, all rows compare
 * with a given left row in the same way, and can be sorted for it.
 */
final class Chain {
    static final int LOW_IS_NUMBER = 1;
    static final int HIGH_IS_NUMBER = 2;

    private static final int KINDS = 4;
    private static final byte HAS_NULL = KINDS;

    private final HashTable table;
    private final long head;
    private final AtomicReferenceArray<SortedRanges @Nullable []> groupsByLeftKinds = new AtomicReferenceArray<>(KINDS);
    private long[] addresses = {};
    private byte[] kinds = {};

    Chain(HashTable table, long head) {
        this.table = table;
        this.head = head;
    }

    static int kindsOf(OrderedValue low, OrderedValue high) {
        return (low.isNumber() ? LOW_IS_NUMBER : 0) | (high.isNumber() ? HIGH_IS_NUMBER : 0);
    }

    long head() {
        return head;
    }

    /** Like {@link #address}, it is known once {@link #groupsFor} has been called. */
    int rows() {
        return addresses.length;
    }

    long address(int row) {
        return addresses[row];
    }

    /** The groups, each sorted for left rows of the given kinds. */
    SortedRanges[] groupsFor(int leftKinds, Bounds low, Bounds high) {
        SortedRanges[] groups = groupsByLeftKinds.get(leftKinds);
        return groups != null ? groups : sort(leftKinds, low, high);
    }

    private synchronized SortedRanges[] sort(int leftKinds, Bounds low, Bounds high) {
        SortedRanges[] sorted = groupsByLeftKinds.get(leftKinds);
        if (sorted != null) {
            return sorted;
        }
        if (addresses.length == 0) {
            list(low, high);
        }
        List<SortedRanges> groups = new ArrayList<>();
        for (int rightKinds = 0; rightKinds < KINDS; rightKinds++) {
            int[] rows = rowsOf(rightKinds);
            if (rows.length > 0) {
                groups.add(new SortedRanges(addresses, rows, leftKinds & rightKinds, low, high));
            }
        }
        sorted = groups.toArray(new SortedRanges[0]);
        groupsByLeftKinds.set(leftKinds, sorted);
        return sorted;
    }

    private void list(Bounds low, Bounds high) {
        addresses = new long[Math.toIntExact(table.chainLength(head))];
        kinds = new byte[addresses.length];
        long address = head;
        for (int row = 0; row < addresses.length; row++) {
            OrderedValue lowValue = low.ofRight(address);
            OrderedValue highValue = high.ofRight(address);
            addresses[row] = address;
            kinds[row] = lowValue == null || highValue == null ? HAS_NULL : (byte) kindsOf(lowValue, highValue);
            address = table.next(address);
        }
    }

    private int[] rowsOf(int wanted) {
        return IntStream.range(0, kinds.length)
                .filter(row -> kinds[row] == wanted)
                .toArray();
    }
}

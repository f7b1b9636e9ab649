package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.range.RangeSearch;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.RangeCondition;
import org.jspecify.annotations.Nullable;

/** One worker's way through the right rows that have a left row's key and also pass the step's condition. */
final class PassingRows {
    private final HashTable table;
    private final Control control;
    private final Condition.Evaluator whole;
    private final @Nullable RangeSearch search;
    private final Condition.@Nullable Evaluator beyondRange;
    private final RowView left = new RowView();
    private final RowView right = new RowView();

    private boolean searched;
    private long nextInChain;

    PassingRows(HashTable table, Condition condition, @Nullable RangeIndex index, Control control) {
        this.table = table;
        this.control = control;
        this.whole = condition.newEvaluator();
        this.search = index == null ? null : index.newSearch();
        Condition rest = condition instanceof RangeCondition range ? range.rest() : null;
        this.beyondRange = rest == null ? null : rest.newEvaluator();
    }

    /** Whether it must be told of each batch's rows by {@link #expect} and {@link #searchAhead}. */
    boolean looksAhead() {
        return search != null;
    }

    void expect(int index, byte[] rows, int row, long head) {
        left.pointAt(rows, row);
        requireNonNull(search).expect(index, left, head);
    }

    void searchAhead(int count) {
        requireNonNull(search).searchAhead(count);
    }

    /** Moves to a left row of the batch, and to the chain of its key. */
    void start(int index, byte[] rows, int row, long head) {
        // A chain may be long and pass nothing, so that no block comes by to check.
        control.check();
        searched = search != null && search.find(index);
        if (!searched || beyondRange != null) {
            left.pointAt(rows, row);
        }
        nextInChain = head;
    }

    /** The address of the next row that passes, or {@link HashTable#NOT_FOUND}. */
    long next() {
        Condition.Evaluator test = searched ? beyondRange : whole;
        for (long address = nextCandidate(); address != HashTable.NOT_FOUND; address = nextCandidate()) {
            if (test == null || passes(test, address)) {
                return address;
            }
        }
        return HashTable.NOT_FOUND;
    }

    private long nextCandidate() {
        if (searched && search != null) {
            return search.next();
        }
        long address = nextInChain;
        if (address != HashTable.NOT_FOUND) {
            nextInChain = table.next(address);
        }
        return address;
    }

    private boolean passes(Condition.Evaluator test, long address) {
        right.pointAt(table.page(address), HashTable.row(address));
        return test.passes(left, right);
    }
}

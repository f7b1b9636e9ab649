package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.range.RangeSearch;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.plan.JoinCondition;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import org.jspecify.annotations.Nullable;

/** Finds the right rows that have a left row's key and also pass the step's condition, by an index if it has a range. */
final class ConditionFinder implements CandidateFinder {
    private final EqualKeyFinder keys;
    private final HashTable table;
    private final Control control;
    private final RowOrigins origins;
    private final Evaluator whole;
    private final @Nullable RangeSearch search;
    private final @Nullable Evaluator beyondRange;
    private final RowView left = new RowView();
    private final RowView right = new RowView();
    private RangeSearch.Found found = RangeSearch.Found.NOT_INDEXED;

    ConditionFinder(
            EqualKeyFinder keys,
            HashTable table,
            JoinCondition condition,
            @Nullable RangeIndex index,
            RowOrigins origins,
            Control control) {
        this.keys = keys;
        this.table = table;
        this.control = control;
        this.origins = origins;
        this.whole = condition.whole().newEvaluator();
        this.search = index == null ? null : index.newSearch();
        RangeCondition range = condition.range();
        Expression rest = range == null ? null : range.rest();
        this.beyondRange = rest == null ? null : rest.newEvaluator();
    }

    @Override
    public void lookUp(LeftBatch batch) {
        keys.lookUp(batch);
        if (search == null) {
            return;
        }
        try {
            for (int index = 0; index < batch.count; index++) {
                left.pointAt(batch.bytes, batch.starts[index]);
                search.expect(index, left, batch.heads[index]);
            }
        } catch (BadRowException e) {
            throw origins.failure(e, left, new RowView());
        }
        search.searchAhead(batch.count);
    }

    @Override
    public long first(LeftBatch batch, int index) {
        return first(batch, index, /* wantsAll= */ true);
    }

    @Override
    public long firstAlone(LeftBatch batch, int index) {
        return first(batch, index, /* wantsAll= */ false);
    }

    private long first(LeftBatch batch, int index, boolean wantsAll) {
        long head = batch.heads[index];
        if (head == HashTable.NOT_FOUND) {
            return head;
        }
        // A chain may be long and pass nothing, so that no block comes by to check.
        control.check();
        left.pointAt(batch.bytes, batch.starts[index]);
        if (search != null) {
            found = search.find(index, wantsAll);
            if (found == RangeSearch.Found.CROWDED && !wantsAll) {
                return search.firstPassing(address -> passes(whole, address));
            }
        }
        return firstPassing(found == RangeSearch.Found.LISTED ? after(head) : head);
    }

    @Override
    public void markOthers(long first, MatchMarker marker, int mark) {
        if (found == RangeSearch.Found.CROWDED && search != null) {
            search.offerEachOnce(address -> {
                boolean passes = passes(whole, address);
                if (passes) {
                    marker.mark(address, mark);
                }
                return passes;
            });
            return;
        }
        for (long address = next(first); address != HashTable.NOT_FOUND; address = next(address)) {
            marker.mark(address, mark);
        }
    }

    @Override
    public long next(long last) {
        return firstPassing(after(last));
    }

    private long after(long address) {
        return found == RangeSearch.Found.LISTED && search != null ? search.next() : table.next(address);
    }

    private long firstPassing(long first) {
        Evaluator test = found == RangeSearch.Found.LISTED ? beyondRange : whole;
        long address = first;
        while (address != HashTable.NOT_FOUND && test != null && !passes(test, address)) {
            address = after(address);
        }
        return address;
    }

    private boolean passes(Evaluator test, long address) {
        right.pointAt(table.page(address), HashTable.row(address));
        try {
            return test.passes(left, right);
        } catch (BadRowException e) {
            throw origins.failure(e, left, right);
        }
    }

    @Override
    public boolean goesByKeyAlone() {
        return false;
    }
}

package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;

/**
 * Uses up a key's nth right row for its nth left row, for as long as each such pair passes a test. The first right row that
 * fails is marked as passed over, and ends that for its key. Left rows must come one at a time and in order.
 */
final class InStepCandidate implements PartnerChooser {
    private final HashTable table;
    private final MatchMarker marker;
    private final Evaluator test;
    private final RowView left = new RowView();
    private final RowView right = new RowView();

    InStepCandidate(HashTable table, MatchMarker marker, Expression test) {
        this.table = table;
        this.marker = marker;
        this.test = test.newEvaluator();
    }

    @Override
    public long choose(LeftBatch batch, int index, long earlierPartners) {
        long head = batch.heads[index];
        boolean isFirst = head == HashTable.NOT_FOUND || markOf(head) != Link.MATCHED;
        long next = isFirst ? head : table.next(head);
        if (next == HashTable.NOT_FOUND || markOf(next) != Link.UNMATCHED) {
            return 0;
        }
        left.pointAt(batch.bytes, batch.starts[index]);
        right.pointAt(table.page(next), HashTable.row(next));
        boolean passes = test.passes(left, right);
        marker.mark(next, passes ? Link.MATCHED : Link.PASSED_OVER);
        if (passes && !isFirst) {
            table.unlinkNext(head);
        }
        return passes ? 1 : 0;
    }

    private int markOf(long address) {
        return Link.mark(table.page(address), HashTable.link(address));
    }
}

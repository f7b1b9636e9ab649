package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Side;
import org.jspecify.annotations.Nullable;

/** Shows one side's rows under the step's own equal keys, which a loose key has replaced. One worker uses it. */
final class EqualKeys {
    private final @Nullable Evaluator key;
    private final RowView view = new RowView();
    private final Block copy = new Block(0);
    private int start;

    EqualKeys(Step step, Side side) {
        Matching matching = step.matching();
        Expression own = matching == null || matching.endsWithOwnKeys()
                ? null
                : matching.rounds().get(0).key(side);
        this.key = own == null ? null : own.newEvaluator();
    }

    /** Returns the array of the row to be shown, which is at {@link #start}. */
    byte[] show(byte[] bytes, int row) {
        start = row;
        if (key == null || Row.hasBlankKey(bytes, row)) {
            return bytes;
        }
        view.pointAt(bytes, row);
        copy.clear();
        start = Row.begin(copy);
        key.evaluate(view, view).appendTo(copy);
        Row.endKey(copy, start);
        Row.end(copy, start, view.id());
        return copy.bytes();
    }

    int start() {
        return start;
    }
}

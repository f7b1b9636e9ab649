package dev.tenon.internal.exec.expand;

import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/** A row's slots, and at -1, -2 and so on the values that several actions share. Each is computed when first read. */
final class SharedValues implements Fields {
    private final RowView row = new RowView();
    private final Evaluator[] evaluators;
    private final Value[] values;
    /** For each value, the number of the row that it is of. */
    private final long[] rowOfValue;

    private long rows;

    SharedValues(List<Expression> shared) {
        evaluators = Expression.newEvaluators(shared);
        values = new Value[evaluators.length];
        rowOfValue = new long[evaluators.length];
    }

    void pointAt(byte[] bytes, int start) {
        row.pointAt(bytes, start);
        rows++;
    }

    long id() {
        return row.id();
    }

    @Override
    public int count() {
        return row.count();
    }

    @Override
    public void read(int field, Value into) {
        if (field >= 0) {
            row.read(field, into);
            return;
        }
        int index = -1 - field;
        if (rowOfValue[index] != rows) {
            values[index] = evaluators[index].evaluate(this, this);
            rowOfValue[index] = rows;
        }
        into.set(values[index]);
    }
}

package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Value;

/** An evaluator that makes new bytes, and so can write them straight to where they are wanted. */
public abstract class AppendingEvaluator implements Evaluator {
    private final Block bytes = new Block(0);
    private final Value result = new Value();

    @Override
    public abstract int append(Fields left, Fields right, Block out);

    @Override
    public final Value evaluate(Fields left, Fields right) {
        bytes.clear();
        int kind = append(left, right, bytes);
        result.set(kind, bytes.bytes(), 0, bytes.length());
        return result;
    }
}

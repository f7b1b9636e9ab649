package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.words.Words;
import java.util.List;

/**
 * In place of many cells that pass neighbouring slots of the left row on. Without it, the plan of a join of many tables
 * would grow with the square of their number.
 */
public record SlotRun(int firstSlot, int count) implements Operation {
    private final class Copier extends SlotsEvaluator {
        @Override
        public int append(Fields left, Fields right, Block out) {
            ((RowView) left).appendSlots(firstSlot, count, out);
            return Kind.TEXT;
        }
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        return new Copier();
    }

    @Override
    public String describe(List<String> operands) {
        return Words.count(count, "slot");
    }
}

package dev.tenon.internal.exec.pair;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.AppendingEvaluator;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.SlotsEvaluator;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@link Projection} for one thread: on the fields of a file's row, or on the slots of a pair. */
public final class Projector {
    private final @Nullable Evaluator filter;
    private final @Nullable Evaluator key;
    private final Evaluator[] cells;
    private final @Nullable Speller speller;

    public Projector(Projection projection) {
        Expression condition = projection.filter();
        Expression keyValue = projection.key();
        TextStyle style = projection.lineStyle();
        filter = condition == null ? null : condition.newEvaluator();
        key = keyValue == null ? null : keyValue.newEvaluator();
        cells = Expression.newEvaluators(projection.cells());
        speller = style == null ? null : new Speller(style);
    }

    /**
     * Appends a row or a line, unless the filter drops it.
     *
     * @return whether it was kept
     * @throws BadRowException having appended nothing
     */
    public boolean append(Fields left, Fields right, long id, Block out) {
        if (filter != null && !filter.passes(left, right)) {
            return false;
        }
        int start = out.length();
        try {
            if (speller == null) {
                appendRow(left, right, id, out);
            } else {
                appendLine(left, right, speller, out);
            }
            return true;
        } catch (BadRowException e) {
            out.setLength(start);
            throw e;
        }
    }

    private void appendRow(Fields left, Fields right, long id, Block out) {
        int row = Row.begin(out);
        Row.endKey(out, row, key != null && key.append(left, right, out) <= Kind.NULL);
        appendSlots(left, right, out);
        Row.end(out, row, id);
    }

    /** Appends only the cells of a row. */
    public void appendSlots(Fields left, Fields right, Block out) {
        for (Evaluator cell : cells) {
            if (cell instanceof SlotsEvaluator copier) {
                copier.append(left, right, out);
            } else if (cell instanceof AppendingEvaluator maker) {
                int slot = Row.beginSlot(out);
                Row.endSlot(out, slot, maker.append(left, right, out));
            } else {
                Row.appendSlot(out, cell.evaluate(left, right));
            }
        }
    }

    private void appendLine(Fields left, Fields right, Speller speller, Block out) {
        int lineStart = out.length();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cell > 0) {
                speller.appendDelimiter(out);
            }
            int start = out.length();
            if (cells[cell].append(left, right, out) == Kind.UNWRITABLE) {
                throw new DataException(new String(out.bytes(), start, out.length() - start, UTF_8));
            }
        }
        speller.endLine(lineStart, out);
        out.addRows(1);
    }
}

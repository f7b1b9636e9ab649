package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Cell;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a projection's cells from one pair of rows after another. */
final class Cells {
    private static final Value BOTH = Value.of(Kind.TEXT, "both");
    private static final Value LEFT = Value.of(Kind.TEXT, "left");
    private static final Value RIGHT = Value.of(Kind.TEXT, "right");

    private final Pick[][] choices;
    private final Value[] fallbacks;
    private final int indicator;
    private final Condition.@Nullable Evaluator filter;
    private final RowView left = new RowView();
    private final RowView right = new RowView();
    private final Value value = new Value();

    Cells(Projection projection) {
        List<Cell> cells = projection.cells();
        choices = new Pick[cells.size()][];
        fallbacks = new Value[cells.size()];
        int indicatorCell = -1;
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = cells.get(index);
            choices[index] = cell.choices().toArray(new Pick[0]);
            fallbacks[index] = cell.fallback().toValue();
            indicatorCell = cell.isIndicator() ? index : indicatorCell;
        }
        indicator = indicatorCell;
        Condition condition = projection.filter();
        filter = condition == null ? null : condition.newEvaluator();
    }

    int count() {
        return choices.length;
    }

    /** Moves to a pair, and returns whether it passes the filter. */
    boolean pointAt(byte[] leftBytes, int leftRow, byte[] rightBytes, int rightRow) {
        pointAt(left, leftBytes, leftRow);
        pointAt(right, rightBytes, rightRow);
        return filter == null || filter.passes(left, right);
    }

    private static void pointAt(RowView slots, byte[] bytes, int row) {
        if (row == PairWriter.NO_ROW) {
            slots.pointAtNoRow();
        } else {
            slots.pointAt(bytes, row);
        }
    }

    Value read(Pick pick) {
        pick.read(left, right, value);
        return value;
    }

    Value read(int cell) {
        if (cell == indicator) {
            return !left.isPresent() ? RIGHT : right.isPresent() ? BOTH : LEFT;
        }
        for (Pick choice : choices[cell]) {
            if (!read(choice).isNull()) {
                return value;
            }
        }
        // A null that was read keeps its spelling, unless there is something better to put in its place.
        boolean keepsNull = choices[cell].length > 0 && value.kind() == Kind.NULL && fallbacks[cell].isNull();
        return keepsNull ? value : fallbacks[cell];
    }
}

package dev.tenon.internal.exec.pair;

import dev.tenon.TenonException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.RowIdValue;
import dev.tenon.internal.plan.expression.Side;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the input rows behind one step's rows, so that an error can name their lines. One thread uses it. */
public final class RowOrigins {
    /** For projections that cannot fail. */
    public static final RowOrigins UNNEEDED = new RowOrigins(List.of(), 0);

    private final List<Step.Origin> leftOrigins;
    private final Evaluator[] leftIds;
    private final int rightTable;

    public RowOrigins(Step step) {
        this(step.leftOrigins(), step.rightTable());
    }

    private RowOrigins(List<Step.Origin> leftOrigins, int rightTable) {
        this.leftOrigins = leftOrigins;
        this.rightTable = rightTable;
        this.leftIds = new Evaluator[leftOrigins.size()];
        Arrays.setAll(leftIds, index -> leftOrigins.get(index).rowId().newEvaluator());
    }

    public InputRow of(Side side, RowView row) {
        if (side == Side.RIGHT) {
            return new InputRow(rightTable, row.id());
        }
        for (int index = 0; index < leftIds.length; index++) {
            Value id = leftIds[index].evaluate(row, row);
            if (!id.isNull()) {
                return new InputRow(leftOrigins.get(index).table(), RowIdValue.idIn(id));
            }
        }
        throw new IllegalStateException("the plan has the rows carry no origin");
    }

    /** The error for a pair that an expression cannot take. Neither row is bad by itself, so none can be rejected. */
    public RowFailure failure(BadRowException fault, RowView left, RowView right) {
        return left.isPresent()
                ? new BadPair(fault.reason(), of(Side.LEFT, left), right.isPresent() ? of(Side.RIGHT, right) : null)
                : new BadPair(fault.reason(), of(Side.RIGHT, right), null);
    }

    private static final class BadPair extends RowFailure {
        private static final long serialVersionUID = 1;

        private final InputRow row;
        private final @Nullable InputRow partner;

        BadPair(String reason, InputRow row, @Nullable InputRow partner) {
            super(reason);
            this.row = row;
            this.partner = partner;
        }

        @Override
        public TenonException locate(Place.Locator locator) {
            Place other = partner == null ? null : partner.locate(locator);
            String pairing = other == null ? "" : "paired with " + other.file() + ", " + other.position() + ": ";
            return row.locate(locator).error(pairing + getMessage());
        }
    }
}

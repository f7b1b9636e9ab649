package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One thing that {@link Operator.Expand} does with a row. */
public sealed interface Action extends Serializable permits Branch, Action.Write, Action.Count, Action.Sample {
    /** The same over changed expressions. */
    Action map(UnaryOperator<Expression> change);

    /**
     * Writes a row.
     *
     * @param side the name of a {@link SideOutput}; null for the output
     * @param marks which of the cells stand out, as {@link dev.tenon.internal.format.CellMark} spells it
     */
    record Write(
            @Nullable String side,
            List<Expression> cells,
            @Nullable Expression marks) implements Action {
        @Override
        public Write map(UnaryOperator<Expression> change) {
            return new Write(side, all(cells, change), marks == null ? null : change.apply(marks));
        }
    }

    /** Adds one to the counter of that name. */
    record Count(String name) implements Action {
        @Override
        public Count map(UnaryOperator<Expression> change) {
            return this;
        }
    }

    /** Keeps the cells of the few rows whose rank has the lowest bytes, and so the same ones however rows are divided. */
    record Sample(String name, int rows, Expression rank, List<Expression> cells) implements Action {
        @Override
        public Sample map(UnaryOperator<Expression> change) {
            return new Sample(name, rows, change.apply(rank), all(cells, change));
        }
    }

    private static List<Expression> all(List<Expression> cells, UnaryOperator<Expression> change) {
        List<Expression> changed = new ArrayList<>();
        for (Expression cell : cells) {
            changed.add(change.apply(cell));
        }
        return List.copyOf(changed);
    }
}

package dev.tenon.internal.plan;

import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.JsonMembers;
import dev.tenon.internal.plan.expression.Spelled;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a row, or a pair of rows, becomes: a {@link Row} with a slot for each cell, or a line of text.
 *
 * @param filter drops what does not pass, as {@code WHERE} does
 * @param key what the next operator joins or sorts by. Where it gives null, the row can match nothing
 * @param lineStyle if it makes lines, how they are spelled. The cells are then {@link Spelled} or {@link JsonMembers} runs
 */
public record Projection(
        @Nullable Expression filter,
        @Nullable Expression key,
        List<Expression> cells,
        @Nullable TextStyle lineStyle) implements Serializable {

    public boolean makesLines() {
        return lineStyle != null;
    }

    public List<Expression> expressions() {
        List<Expression> all = new ArrayList<>(cells);
        if (key != null) {
            all.add(key);
        }
        if (filter != null) {
            all.add(filter);
        }
        return all;
    }

    public Projection map(UnaryOperator<Expression> change) {
        List<Expression> changed = new ArrayList<>();
        for (Expression cell : cells) {
            changed.add(change.apply(cell));
        }
        return new Projection(
                filter == null ? null : change.apply(filter),
                key == null ? null : change.apply(key),
                List.copyOf(changed),
                lineStyle);
    }
}

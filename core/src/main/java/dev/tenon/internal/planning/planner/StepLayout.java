package dev.tenon.internal.planning.planner;

import dev.tenon.JoinKind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.JoinCondition;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the operator of each step. */
record StepLayout(BoundJoin join, Request request, Outputs outputs, Layouts layouts) {
    /** @param output already placed */
    Step layOut(int index, Projection output) {
        BoundJoin.Step step = join.steps().get(index);
        JoinCondition condition = conditionOf(index, step.condition());
        boolean namesRows = request.cardinality != null
                || (condition != null && condition.whole().mayFail());
        for (Expression expression : output.expressions()) {
            namesRows |= expression.mayFail();
        }
        List<Step.Key> keys = new ArrayList<>();
        for (KeyPair key : step.keys()) {
            keys.add(named(key));
        }
        return new Step(
                index,
                step.kind(),
                List.copyOf(keys),
                condition,
                choiceOf(step.kind()),
                request.cardinality,
                output,
                unmatchedRows(0, index),
                unmatchedRows(index + 1, index),
                namesRows ? leftOrigins(index) : List.of(),
                index > 0 && keepsKey(join.steps().get(index - 1), step));
    }

    private Choice choiceOf(JoinKind kind) {
        return Step.writesPairs(kind) ? Choice.valueOf(request.multiple.name()) : Choice.NONE;
    }

    private @Nullable JoinCondition conditionOf(int step, @Nullable Expression whole) {
        if (whole == null) {
            return null;
        }
        RangeCondition range = Ranges.in(whole, step + 1);
        if (range != null) {
            Expression rest = range.rest();
            range = new RangeCondition(
                    place(step, range.low()),
                    place(step, range.high()),
                    rest == null ? null : layouts.place(step, rest));
        }
        return new JoinCondition(layouts.place(step, whole), range);
    }

    private RangeCondition.Bound place(int step, RangeCondition.Bound bound) {
        return new RangeCondition.Bound(
                layouts.place(step, bound.left()), layouts.place(step, bound.right()), bound.strict());
    }

    private @Nullable Projection unmatchedRows(int table, int step) {
        Projection rows = outputs.unmatchedRows(table, step);
        return rows == null ? null : layouts.place(step, rows);
    }

    /** A left row grew from a row of the first table, or from one that an outer join kept. */
    private List<Step.Origin> leftOrigins(int step) {
        List<Step.Origin> origins = new ArrayList<>();
        for (int table = 0; table <= step; table++) {
            if (table == 0
                    || Step.writesUnmatchedRight(join.steps().get(table - 1).kind())) {
                origins.add(new Step.Origin(table, layouts.place(step, outputs.rowIdOf(table))));
            }
        }
        return List.copyOf(origins);
    }

    private static Step.Key named(KeyPair key) {
        Expression left = sourcesOf(key.left()).get(0);
        return new Step.Key(key.match(), left.describe() + " = " + key.right().describe());
    }

    private static List<Expression> sourcesOf(Expression key) {
        return key.operation() == Coalesce.FIRST_PRESENT ? key.operands() : List.of(key);
    }

    private boolean keepsKey(BoundJoin.Step before, BoundJoin.Step step) {
        // With equal nulls, a row that lacks a table gets a key that is not blank and is not the one that it had.
        boolean keeps = !request.nullsEqual
                && !step.keys().isEmpty()
                && before.keys().size() == step.keys().size();
        for (int part = 0; keeps && part < step.keys().size(); part++) {
            KeyPair earlier = before.keys().get(part);
            Expression key = step.keys().get(part).left();
            List<Expression> others = new ArrayList<>(sourcesOf(key));
            others.remove(earlier.right());
            Value withoutRows = Constants.withoutRowsUnlessFaulty(
                    sourcesOf(key).get(sourcesOf(key).size() - 1));
            keeps = (others.isEmpty() || others.equals(sourcesOf(earlier.left())))
                    && withoutRows != null
                    && withoutRows.isNull();
        }
        return keeps;
    }
}

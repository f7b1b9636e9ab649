package dev.tenon.internal.planning.planner;

import dev.tenon.Cardinality;
import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.JoinCondition;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.bind.Packing;
import dev.tenon.internal.planning.request.ChangeOptions;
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
        Matching matching = matchingOf(index, step);
        Cardinality cardinality = cardinality();
        boolean namesRows = cardinality != null
                || (matching != null && index > 0)
                || (condition != null && condition.whole().mayFail());
        for (Expression expression : output.expressions()) {
            namesRows |= expression.mayFail();
        }

        return new Step(
                index,
                step.kind(),
                named(step.keys()),
                condition,
                matching,
                matching == null
                        ? choiceOf(step.kind())
                        : matching.rounds().get(matching.rounds().size() - 1).choice(),
                cardinality,
                output,
                unmatchedRows(0, index),
                unmatchedRows(index + 1, index),
                namesRows ? leftOrigins(index) : List.of(),
                index > 0 && keepsKey(join.steps().get(index - 1), step));
    }

    /** An update must not be left to choose among the fixes of one key. */
    private @Nullable Cardinality cardinality() {
        boolean needsOneFix = request.changes.task == ChangeOptions.Task.UPDATE && request.multiple == Multiple.ALL;
        return needsOneFix ? Cardinality.MANY_TO_ONE : request.cardinality;
    }

    private Choice choiceOf(JoinKind kind) {
        return Step.writesPairs(kind) ? Choice.valueOf(request.multiple.name()) : Choice.NONE;
    }

    /** Call it once the step's output is placed, which is what asks for notes. */
    private @Nullable Matching matchingOf(int index, BoundJoin.Step step) {
        BoundJoin.Matching matching = step.matching();
        if (matching == null) {
            return null;
        }
        List<Matching.Round> rounds = new ArrayList<>();
        for (BoundJoin.Round round : matching.rounds()) {
            List<KeyPair> whole = new ArrayList<>(step.keys());
            whole.addAll(round.keys());
            LooseKey loose = round.loose();
            boolean keepsKeys = matching.rounds().size() == 1 && loose == null;
            Expression leftKey = keepsKeys ? null : placeKey(index, whole, Side.LEFT);
            Expression rightKey = keepsKeys ? null : placeKey(index, whole, Side.RIGHT);
            Expression sameness = round.sameness();
            if (sameness != null && !keepsKeys) {
                // It takes only pairs that the round itself would, and mostly leaves few rows to be given longer keys.
                rounds.add(new Matching.Round(
                        round.name(),
                        List.of(),
                        leftKey,
                        rightKey,
                        null,
                        Choice.IN_STEP,
                        layouts.place(index, sameness)));
            }
            rounds.add(new Matching.Round(
                    round.name(),
                    named(round.keys()),
                    leftKey,
                    rightKey,
                    loose == null ? null : place(index, loose),
                    sameness != null ? Choice.ONCE_UNPAIRED : choiceOf(step.kind(), matching, loose),
                    null));
        }
        return new Matching(
                List.copyOf(rounds),
                matching.oneToOne(),
                layouts.slotOfNote(index, TableColumn.ROUND),
                layouts.slotOfNote(index, TableColumn.SCORE));
    }

    private LooseKey place(int step, LooseKey loose) {
        LooseKey placed = loose.map(value -> layouts.place(step, value));
        if (loose.rule() instanceof Similarity rule
                && outputs.addSide(Similarity.REVIEW, Similarity.reviewColumns()) != null) {
            int table = loose.left().tables().nextSetBit(0);
            Expression line =
                    TableColumn.lineNumber(table, join.tables().get(table).name());
            return new LooseKey(
                    new Similarity(rule.minScore(), layouts.place(step, line)), placed.left(), placed.right());
        }
        return placed;
    }

    private Expression placeKey(int step, List<KeyPair> keys, Side side) {
        Expression key = KeyPair.joined(keys, side, request.nullsEqual);
        if (key == null) {
            return Literal.text("");
        }
        Expansion expansion = join.expansion();
        if (expansion == null) {
            return layouts.place(step, key);
        }
        // Few rows of a diff need these keys, so none carries more than their parts.
        Packing packing = expansion.packing();
        return packing != null
                ? layouts.place(step, packing.deferred(key))
                : key.mapOperands(part -> layouts.place(step, part));
    }

    private Choice choiceOf(JoinKind kind, BoundJoin.Matching matching, @Nullable LooseKey loose) {
        if (matching.oneToOne() && loose == null) {
            return Step.writesPairs(kind) ? Choice.ONCE : Choice.ONCE_UNPAIRED;
        }
        Choice given = choiceOf(kind);
        if (given == Choice.ALL && loose != null && loose.rule() instanceof Neighbour neighbour) {
            // Of equal values, the one that a row meets first as it looks back or ahead.
            return neighbour.admits(-1) ? Choice.FIRST : Choice.LAST;
        }
        return given;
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

    private static List<Step.Key> named(List<KeyPair> keys) {
        List<Step.Key> named = new ArrayList<>();
        for (KeyPair key : keys) {
            Expression left = sourcesOf(key.left()).get(0);
            named.add(new Step.Key(
                    key.match(), left.describe() + " = " + key.right().describe()));
        }
        return List.copyOf(named);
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

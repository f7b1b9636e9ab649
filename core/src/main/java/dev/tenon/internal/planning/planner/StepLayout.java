package dev.tenon.internal.planning.planner;

import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;

/** Lays out the steps, from the last to the first, since each passes on only what the later ones use. */
final class StepLayout {
    private final BoundJoin join;
    private final Layouts layouts;
    private final Request request;
    private final Catalog catalog;

    StepLayout(BoundJoin join, Layouts layouts, Request request) {
        this.join = join;
        this.layouts = layouts;
        this.request = request;
        this.catalog = new Catalog(join.tables());
    }

    List<Step> steps(Projection finalOutput) {
        List<Step> steps = new ArrayList<>();
        for (int index = join.steps().size() - 1; index >= 0; index--) {
            BoundJoin.Step step = join.steps().get(index);
            List<Step.Key> keys = new ArrayList<>();
            for (BoundJoin.Key key : step.keys()) {
                ColumnId left = key.left().first();
                keys.add(new Step.Key(
                        catalog.table(left.table()).name(),
                        catalog.typedName(left),
                        catalog.typedName(key.right()),
                        key.match()));
            }
            steps.add(
                    0,
                    new Step(
                            step.kind(),
                            List.copyOf(keys),
                            request.multiple,
                            layouts.condition(index, step.condition()),
                            request.cardinality,
                            steps.isEmpty() ? finalOutput : feeding(index + 1),
                            index > 0 && keepsKey(join.steps().get(index - 1), step)));
        }
        return List.copyOf(steps);
    }

    private Projection feeding(int nextStep) {
        List<Pick> key = new ArrayList<>();
        for (BoundJoin.Key part : join.steps().get(nextStep).keys()) {
            key.add(layouts.pick(nextStep - 1, part.left(), column -> layouts.keyPart(column, part.match())));
        }
        return new Projection.NextStep(layouts.carriedBy(nextStep - 1), null, List.copyOf(key), request.nullsEqual);
    }

    private boolean keepsKey(BoundJoin.Step before, BoundJoin.Step step) {
        // With equal nulls, a row that lacks a table gets a key that is not blank and is not the one that it had.
        boolean keeps = !request.nullsEqual
                && !step.keys().isEmpty()
                && before.keys().size() == step.keys().size();
        for (int part = 0; keeps && part < step.keys().size(); part++) {
            BoundJoin.Key earlier = before.keys().get(part);
            BoundJoin.Key key = step.keys().get(part);
            List<ColumnId> others = new ArrayList<>(key.left().columns());
            others.remove(earlier.right());
            keeps = key.match() == earlier.match()
                    && (others.isEmpty() || others.equals(earlier.left().columns()));
        }
        return keeps;
    }
}

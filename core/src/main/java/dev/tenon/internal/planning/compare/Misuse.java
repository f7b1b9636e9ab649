package dev.tenon.internal.planning.compare;

import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.UsageException;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.MatchOptions;
import dev.tenon.internal.planning.request.Request;

/** Refuses the settings of a join that a diff or an update makes for itself. Only a program can give them. */
final class Misuse {
    private Misuse() {}

    static void refuse(Request request) {
        boolean isDiff = request.changes.task == ChangeOptions.Task.DIFF;
        MatchOptions matching = request.matching;
        boolean shapesOutput =
                !(request.selection.isEmpty() && request.conditions.isEmpty() && request.sorting.isEmpty())
                        || request.fill != null
                        || request.indicator;
        boolean choosesPartners = request.kind != JoinKind.INNER
                || matching.oneToOne
                || matching.within != null
                || matching.minScore != null
                || request.sideOutputs.containsKey(Similarity.REVIEW)
                || !(matching.loose.isEmpty() && matching.fallbacks.isEmpty())
                || (isDiff ? request.multiple != Multiple.ALL : request.cardinality != null);
        if (shapesOutput || choosesPartners) {
            throw new UsageException((isDiff ? "a diff" : "an update")
                    + (shapesOutput ? " chooses its own rows and columns" : " pairs rows in its own way"));
        }
    }
}

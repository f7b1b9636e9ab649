package dev.tenon.internal.exec.match;

import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Neighbour;

/** Pairs each row at most once, the closest pairs first, and gives each left row its partner's lone key. */
public record ClosestFirstStage(Neighbour rule, LooseStage.Setting setting) implements LooseStage {
    @Override
    public long run(Feed left, Spool right, Joining join) {
        Workspace workspace = setting.workspace();
        Spool held = Spool.of(left, setting.workers(), workspace);
        SortedKeys lefts = new SortedKeys(workspace, SortedKeys.sort(held.replay(), setting), /* freesExtents= */ true);
        SortedKeys rights =
                new SortedKeys(workspace, SortedKeys.sort(right.replay(), setting), /* freesExtents= */ true);
        AssignedKeys keys = new AssignedKeys(setting);
        long passedOver;
        try (MemoryBudget room = workspace.budget().share(workspace.budget().availableBytes())) {
            AssignedKeys.Writer writer = keys.newWriter();
            ClosestFirst pairing =
                    new ClosestFirst(rule, writer, setting.listeners().get(0), room, workspace.control());
            while (lefts.hasRow() || rights.hasRow()) {
                int order = !lefts.hasRow()
                        ? 1
                        : !rights.hasRow() ? -1 : lefts.group().compareBytes(rights.group());
                if (order == 0) {
                    pairing.pairGroup(lefts, rights);
                } else {
                    (order < 0 ? lefts : rights).advance();
                }
            }
            writer.flush();
            passedOver = pairing.passedOverRows();
        }
        join.run(keys.applyTo(held), AssignedKeys.underLoneKeys(right));
        return passedOver;
    }
}

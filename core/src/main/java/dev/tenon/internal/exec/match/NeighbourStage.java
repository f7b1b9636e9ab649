package dev.tenon.internal.exec.match;

import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.plan.Neighbour;

/** Gives each left row the key of its closest right value: by an index if those values fit in memory, and else by sorting. */
public record NeighbourStage(Neighbour rule, LooseStage.Setting setting) implements LooseStage {
    @Override
    public long run(Feed left, Spool right, Joining join) {
        Workspace workspace = setting.workspace();
        SpillRun sorted = SortedKeys.sort(right.replay(), setting);
        try (MemoryBudget room = workspace.budget().share(setting.roomBytes())) {
            NeighbourIndex index = NeighbourIndex.of(sorted, workspace, room);
            if (index != null) {
                Relay.Maker search = (lane, worker) -> new NeighbourSearch(
                        lane, index, rule, setting.listeners().get(worker));
                join.run(Relay.through(left, search), right.replayForLastTime());
                return index.countPassedOver(sorted, workspace, rule);
            }
        }
        Spool held = Spool.of(left, setting.workers(), workspace);
        SortedKeys lefts = new SortedKeys(workspace, SortedKeys.sort(held.replay(), setting), /* freesExtents= */ true);
        SortedKeys rights = new SortedKeys(workspace, sorted, /* freesExtents= */ true);
        AssignedKeys keys = new AssignedKeys(setting);
        long passedOver = new NeighbourSweep(rule, rights, setting.listeners().get(0)).run(lefts, keys.newWriter());
        join.run(keys.applyTo(held), right.replayForLastTime());
        return passedOver;
    }
}

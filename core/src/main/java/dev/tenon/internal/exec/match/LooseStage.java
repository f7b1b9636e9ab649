package dev.tenon.internal.exec.match;

import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.Matching;
import java.util.List;
import java.util.function.Consumer;

/**
 * The stage before the hash join that turns a loose key into an equal one. Rows come with the keys that {@link Rekeying}
 * describes. A left row leaves with the key of the right rows that are chosen for it, or with one that matches nothing.
 */
public interface LooseStage {
    /**
     * Calls the join once. It must read the right rows for the last time.
     *
     * @return how many right rows were passed over, beside those that share a chosen key
     */
    long run(Feed left, Spool right, Joining join);

    /** The hash join, which drains its right side first. The ids of each side must rise. */
    interface Joining {
        void run(Feed left, Feed right);
    }

    /**
     * What a stage works with.
     *
     * @param listeners one for each worker, to be shown the pairs that it makes
     * @param roomBytes what the stage may hold while the join runs
     * @param scoreSlot the slot of a left row that gets its score, or {@link Matching#NO_SLOT}
     */
    record Setting(Workspace workspace, List<Consumer<LoosePair>> listeners, long roomBytes, int scoreSlot) {
        public int workers() {
            return listeners.size();
        }
    }
}

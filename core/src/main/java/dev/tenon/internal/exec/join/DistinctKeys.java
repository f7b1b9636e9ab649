package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import java.util.ArrayList;
import java.util.List;

/** Counts the distinct keys of some rows. */
public final class DistinctKeys implements PairWriter {
    private long firsts;

    private DistinctKeys() {}

    public static long count(Spool rows, KeyHasher hasher, Workspace workspace) {
        if (rows.rows() == 0) {
            return 0;
        }
        List<DistinctKeys> counters = new ArrayList<>();
        for (int worker = 0; worker < workspace.sizing().workers(); worker++) {
            counters.add(new DistinctKeys());
        }
        // Replays are cut into the same pieces, so a row gets the same id on both sides.
        SelfJoin.run(() -> Renumbering.of(rows.replay()), counters, hasher, workspace);
        long total = 0;
        for (DistinctKeys counter : counters) {
            total += counter.firsts;
        }
        return total;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        firsts += Row.id(left, leftRow) == Row.id(right, rightRow) ? 1 : 0;
    }
}

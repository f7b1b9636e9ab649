package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Pairs each row with the first row of its key. That tells repeats from firsts exactly, in any amount of memory. */
final class SelfJoin {
    private SelfJoin() {}

    /** The writers, one for each worker, look at the pairs and write nothing. The feed is asked for twice. */
    static void run(Supplier<Feed> rows, List<? extends PairWriter> writers, KeyHasher hasher, Workspace workspace) {
        List<JoinWorker> joiners = new ArrayList<>();
        RowCap noCap = new RowCap(Long.MAX_VALUE);
        for (PairWriter writer : writers) {
            joiners.add(new JoinWorker(
                    joiners.size(),
                    new StepTally(),
                    writer,
                    noCap,
                    null,
                    1,
                    block -> {},
                    null,
                    null,
                    /* tagsLines= */ false));
        }
        new GraceHashJoin(JoinRules.forCheck(hasher), workspace, joiners, 0).run(rows.get(), rows.get());
    }
}

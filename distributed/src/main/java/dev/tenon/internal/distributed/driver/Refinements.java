package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.distributed.task.Routing;
import dev.tenon.internal.distributed.task.Work;
import dev.tenon.internal.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a sample of both sides says that a shuffle should do. A wrong sample costs time, and changes no row. */
record Refinements(@Nullable Filter filter, List<Routing.HotKey> hotKeys) {
    /** A filter of the smaller side's keys, which the larger side's rows must pass. */
    record Filter(boolean testsLeft, Work.GatherKeys work) {}

    static final Refinements NONE = new Refinements(null, List.of());

    /** For the end of a reason. */
    String inWords() {
        return (filter == null ? "" : "; a key filter kept rows that cannot match out of the shuffle")
                + (hotKeys.isEmpty()
                        ? ""
                        : "; the rows of " + Words.count(hotKeys.size(), "hot key") + " were spread over reducers");
    }
}

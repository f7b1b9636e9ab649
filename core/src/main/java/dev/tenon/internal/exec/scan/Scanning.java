package dev.tenon.internal.exec.scan;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Split;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * What a scan works with.
 *
 * @param readerBytes what the library that reads a record format may hold, for each worker
 * @param counts gives the counts of each table, to be added to
 * @param rejects takes bad rows, if the plan sets them aside; those of a text table come in order
 * @param ends takes the end of each text split, in order
 */
public record Scanning(
        Plan plan,
        Inputs inputs,
        Control control,
        int chunkBytes,
        long readerBytes,
        IntFunction<ScanCounts> counts,
        Consumer<BadRow> rejects,
        Consumer<SplitEnd> ends) {
    /**
     * How the scan of a text split ended.
     *
     * @param lines the lines that its whole rows took
     * @param leftoverBytes the start of a row that runs on past the split. If there is any, the next split truly starts
     *     that much earlier.
     */
    public record SplitEnd(int table, int split, long lines, int leftoverBytes) implements Serializable {}

    /** The rows of some splits of a table, in order. */
    public Feed feed(int table, List<Split> splits) {
        return plan.tables().get(table).source().firstContent() instanceof TextContent
                ? new TextFeed(this, table, splits)
                : new RecordFeed(this, table, splits);
    }

    void reject(BadRow row) {
        if (!plan.scanRules().rejects()) {
            throw row;
        }
        if (!plan.rereads(row.table())) {
            rejects.accept(row);
        }
    }
}

package dev.tenon.internal.run;

import dev.tenon.internal.accounting.hint.Rereader;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.exec.scan.BadRow;
import dev.tenon.internal.exec.scan.ScanCounts;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Split;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads some of a table apart from the join, in this thread. Bad rows are passed over, and nothing is counted. */
record SideReader(Plan plan, Inputs inputs, Control control) implements Rereader {
    static final int CHUNK_BYTES = 32 << 10;
    private static final long READER_BYTES = 8 << 20;

    @Override
    public boolean readKeys(int table, long mostRows, Lane lane) {
        Projection whole = plan.tables().get(table).layout();
        return read(table, new Projection(whole.filter(), whole.key(), List.of(), null), mostRows, lane);
    }

    @Override
    public boolean readValues(int table, List<Expression> values, long mostRows, Lane lane) {
        return read(table, new Projection(null, null, values, null), mostRows, lane);
    }

    private boolean read(int table, Projection layout, long mostRows, Lane lane) {
        Scan whole = plan.tables().get(table);
        List<Scan> tables = new ArrayList<>(plan.tables());
        tables.set(table, new Scan(whole.name(), whole.source(), layout));
        SideReader reader = new SideReader(plan.withTables(tables), inputs, control);

        return whole.source().storedBytes() >= 0
                && reader.read(table, Split.allOf(whole.source()), new Relay(lane) {
                    private long rows;

                    @Override
                    public void accept(Block block) {
                        next.accept(block);
                        rows += block.rows();
                        if (rows > mostRows) {
                            throw new StopEarly();
                        }
                    }

                    @Override
                    public boolean takesDeferredRows() {
                        return layout.cells().isEmpty();
                    }
                });
    }

    /** Returns false if the lane ended it with {@link StopEarly}. */
    boolean read(int table, List<Split> splits, Lane lane) {
        return read(table, splits, List.of(lane), CHUNK_BYTES, bad -> {});
    }

    /** The same with a thread for each lane. */
    boolean read(int table, List<Split> splits, List<? extends Lane> lanes, int chunkBytes, Consumer<BadRow> badRows) {
        ScanRules rules = plan.scanRules();
        Plan lenient = plan.withScanRules(
                new ScanRules(/* strict= */ false, /* rejects= */ true, rules.maxRowBytes(), rules.guesser()));

        Scan tablePlan = plan.tables().get(table);
        control.beginPhase("sampling " + tablePlan.name(), tablePlan.source().storedBytes());
        try {
            new Scanning(
                            lenient,
                            inputs,
                            control,
                            chunkBytes,
                            READER_BYTES,
                            number -> new ScanCounts(),
                            badRows,
                            end -> {})
                    .feed(table, splits)
                    .drain(lanes);
            return true;
        } catch (StopEarly enough) {
            return false;
        } catch (RowFailure failure) {
            // A row past the limit ends the sample, and is for the join to report.
            return false;
        }
    }
}

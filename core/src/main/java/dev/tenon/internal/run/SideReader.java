package dev.tenon.internal.run;

import dev.tenon.internal.accounting.hint.Rereader;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.exec.scan.ScanCounts;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.Split;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.JoinKey;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Reads some of a table apart from the join, in this thread. Bad rows are passed over, and nothing is counted. */
record SideReader(Plan plan, Inputs inputs, Control control) implements Rereader {
    private static final int CHUNK_BYTES = 32 << 10;
    private static final long READER_BYTES = 8 << 20;

    @Override
    public boolean read(int table, Lane lane) {
        Source source = plan.tables().get(table).source();
        AtomicLong rows = new AtomicLong();
        return source.storedBytes() >= 0
                && read(table, Split.allOf(source), block -> {
                    lane.accept(block);
                    if (rows.addAndGet(block.rows()) > MOST_ROWS) {
                        throw new StopEarly();
                    }
                });
    }

    @Override
    public void readKeyValues(int table, Lane lane) {
        Scan whole = plan.tables().get(table);
        List<Expression> values = new ArrayList<>();
        for (Expression part : JoinKey.partsOf(whole.layout().key())) {
            values.add(part.operation() instanceof Encode ? part.operand(0) : part);
        }
        List<Scan> tables = new ArrayList<>(plan.tables());
        tables.set(table, new Scan(whole.name(), whole.source(), new Projection(null, null, values, null), null));
        new SideReader(plan.withTables(tables), inputs, control).read(table, lane);
    }

    /** Returns false if the lane ended it with {@link StopEarly}. */
    boolean read(int table, List<Split> splits, Lane lane) {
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
                            CHUNK_BYTES,
                            READER_BYTES,
                            number -> new ScanCounts(),
                            bad -> {},
                            end -> {})
                    .feed(table, splits)
                    .drain(List.of(lane));
            return true;
        } catch (StopEarly enough) {
            return false;
        } catch (RowFailure failure) {
            // A row past the limit ends the sample, and is for the join to report.
            return false;
        }
    }
}

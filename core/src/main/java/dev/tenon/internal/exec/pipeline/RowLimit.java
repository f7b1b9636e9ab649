package dev.tenon.internal.exec.pipeline;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.Sequencer;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.Operator;

/** Runs a {@link Operator.Limit}. Its count goes on from one feed to the next. */
public final class RowLimit {
    private final Demand demand;
    private final Control control;
    private long passedRows;

    public RowLimit(Demand demand, Control control) {
        this.demand = demand;
        this.control = control;
    }

    /** Rows can be cut only once they are in order, so all that pass go to the first lane. */
    public Feed cut(Feed rows, Operator.Limit limit, boolean ordered, long queueBytes) {
        return lanes -> {
            Sequencer sequencer = new Sequencer(block -> pass(block, limit, lanes.get(0)), queueBytes, control);
            Relay.through(rows, (lane, worker) -> sequencer.newLane(ordered)).drain(lanes);
        };
    }

    private void pass(Block block, Operator.Limit limit, Lane lane) {
        int rows = (int) Math.min(block.rows(), limit.rows() - passedRows);
        int end = 0;
        for (int row = 0; row < rows; row++) {
            end += Row.length(block.bytes(), end);
        }
        block.setLength(end);
        block.addRows(rows - block.rows());
        passedRows += rows;
        if (rows > 0) {
            lane.begin();
            lane.accept(block);
            lane.end();
        }
        if (passedRows == limit.rows()) {
            if (limit.endsScans()) {
                throw new StopEarly();
            }
            demand.meet();
        }
    }
}

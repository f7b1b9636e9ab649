package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.key.OrderBytes;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.pair.InputRow;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Renumbering;
import dev.tenon.internal.flow.RowMapper;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;

/** Puts the rows of earlier one-to-one steps in the order that those steps define, after a shuffle or a spill has lost it. */
final class OriginOrder {
    private OriginOrder() {}

    /** Each row grew from a different row of one of the tables, and those of earlier tables come first. */
    static Feed restored(Feed left, Step step, int workers, Workspace workspace) {
        Feed wrapped = RowMapper.through(left, worker -> {
            RowOrigins origins = new RowOrigins(step);
            RowView view = new RowView();
            return (bytes, row, out) -> {
                view.pointAt(bytes, row);
                InputRow origin = origins.of(Side.LEFT, view);
                int wrapper = Row.begin(out);
                OrderBytes.appendBigEndian(origin.table(), Integer.BYTES, out);
                OrderBytes.appendBigEndian(origin.id(), Long.BYTES, out);
                Row.endKey(out, wrapper);
                out.append(bytes, row, Row.length(bytes, row));
                Row.end(out, wrapper, view.id());
            };
        });
        return lanes -> {
            // Held first, so that the steps before have let go of their memory when the sort needs it.
            Feed sorted = ExternalSort.sorted(
                    Spool.of(wrapped, workers, workspace).replayForLastTime(), Long.MAX_VALUE, workspace);
            Renumbering.of(RowMapper.through(
                            sorted, worker -> (bytes, row, out) -> out.appendRow(bytes, Row.firstSlot(bytes, row))))
                    .drain(lanes);
        };
    }
}

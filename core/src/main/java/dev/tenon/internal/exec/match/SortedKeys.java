package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.RowCursor;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.RowMapper;

/** Goes through the groups, values and ids of one side's rows, by group and then by value. Equal keys are in no order. */
public final class SortedKeys {
    private final RowCursor rows;
    private final Value group = new Value();
    private final Value value = new Value();

    /** It starts on the first row. */
    public SortedKeys(Workspace workspace, SpillRun sorted, boolean freesExtents) {
        this.rows = new RowCursor(workspace, sorted, freesExtents);
        read();
    }

    /** Sorts the keys and ids of the rows that have a value. */
    public static SpillRun sort(Feed rows, LooseStage.Setting setting) {
        Feed keys = RowMapper.through(rows, worker -> (bytes, row, out) -> {
            if (Rekeying.hasValue(bytes, row)) {
                Row.end(out, Row.beginLike(bytes, row, out), Row.id(bytes, row));
            }
        });
        Workspace workspace = setting.workspace();
        return OrderedRun.of(ExternalSort.sorted(keys, Long.MAX_VALUE, workspace), setting.workers(), workspace);
    }

    public boolean hasRow() {
        return rows.hasRow();
    }

    public boolean isIn(Value otherGroup) {
        return hasRow() && group.compareBytes(otherGroup) == 0;
    }

    public boolean isAt(Value otherGroup, Value otherValue) {
        return isIn(otherGroup) && value.compareBytes(otherValue) == 0;
    }

    /** This and the value are good until it advances. */
    public Value group() {
        return group;
    }

    public Value value() {
        return value;
    }

    public long id() {
        return Row.id(rows.bytes(), 0);
    }

    public void advance() {
        rows.advance();
        read();
    }

    /** Passes the rows that have this key, and returns their number. */
    public long pass(Value ofGroup, Value ofValue) {
        long passed = 0;
        for (; isAt(ofGroup, ofValue); advance()) {
            passed++;
        }
        return passed;
    }

    private void read() {
        if (rows.hasRow()) {
            Rekeying.readGroup(rows.bytes(), 0, group);
            Rekeying.readValue(rows.bytes(), 0, value);
        }
    }
}

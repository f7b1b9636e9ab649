package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.key.OrderBytes;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.RowCursor;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.InTurn;
import dev.tenon.internal.flow.RowMapper;
import dev.tenon.internal.plan.expression.Side;

/** New keys for left rows, which are worked out in any order and then given to the rows as they are read again. */
public final class AssignedKeys {
    private final LooseStage.Setting setting;
    private final Spool assigned;

    public AssignedKeys(LooseStage.Setting setting) {
        this.setting = setting;
        this.assigned = new Spool(setting.workspace());
    }

    /** For one thread. It must be flushed. */
    public Writer newWriter() {
        return new Writer(new BufferedLane(
                assigned.newLane(), setting.workspace().sizing().extentBytes()));
    }

    /** Takes each left row's key at most once. */
    public static final class Writer {
        private static final Value NO_SCORE = new Value();

        private final BufferedLane out;
        private int row;
        private int slot;
        private long leftId;

        private Writer(BufferedLane out) {
            this.out = out;
        }

        /** Returns the block to which the key is to be appended. */
        public Block begin(long id) {
            Block block = out.block();
            leftId = id;
            row = Row.begin(block);
            OrderBytes.appendBigEndian(id, Long.BYTES, block);
            Row.endKey(block, row);
            slot = Row.beginSlot(block);
            return block;
        }

        public void end() {
            end(NO_SCORE);
        }

        public void end(Value score) {
            Row.endSlot(out.block(), slot, Kind.TEXT);
            Row.appendSlot(out.block(), score);
            Row.end(out.block(), row, leftId);
            out.flushIfFull();
        }

        public void flush() {
            out.flush();
        }
    }

    /** The left rows under their new keys. Those that were given none match nothing. */
    public Feed applyTo(Spool left) {
        Workspace workspace = setting.workspace();
        SpillRun byId = OrderedRun.of(
                ExternalSort.sorted(assigned.replayForLastTime(), Long.MAX_VALUE, workspace),
                setting.workers(),
                workspace);
        RowCursor keys = new RowCursor(workspace, byId, /* freesExtents= */ true);
        Value value = new Value();
        RowMapper zip = (bytes, model, out) -> {
            if (!keys.hasRow() || Row.id(keys.bytes(), 0) != Row.id(bytes, model)) {
                Rekeying.appendAlone(Side.LEFT, bytes, model, out);
                return;
            }
            int row = Row.begin(out);
            value.setSlot(keys.bytes(), Row.firstSlot(keys.bytes(), 0));
            value.appendTo(out);
            Row.endKey(out, row);
            value.setSlot(keys.bytes(), value.to());
            Rekeying.endAsCopy(bytes, model, setting.scoreSlot(), value, out, row);
            keys.advance();
        };
        return RowMapper.through(InTurn.of(left.replayForLastTime(), workspace.control()), worker -> zip);
    }

    /** The right rows, each under the lone key that its one partner is given. */
    public static Feed underLoneKeys(Spool right) {
        return RowMapper.through(
                right.replayForLastTime(),
                worker -> (bytes, row, out) -> Rekeying.appendAlone(Side.RIGHT, bytes, row, out));
    }
}

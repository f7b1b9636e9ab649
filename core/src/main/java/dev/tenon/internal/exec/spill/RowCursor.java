package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Control;

/** Reads a run one row at a time. The row starts at 0 in {@link #bytes}. */
public final class RowCursor {
    private final RunReader reader;
    private final Control control;
    private final Block row = new Block();

    /** It starts on the first row. */
    public RowCursor(Workspace workspace, SpillRun run, boolean freesExtents) {
        this.reader = new RunReader(workspace.spill(), run, freesExtents);
        this.control = workspace.control();
        advance();
    }

    public boolean hasRow() {
        return row.rows() > 0;
    }

    public byte[] bytes() {
        return row.bytes();
    }

    public void advance() {
        control.check();
        row.clear();
        if (reader.peekId() != Long.MAX_VALUE) {
            reader.moveRow(row);
        }
    }
}

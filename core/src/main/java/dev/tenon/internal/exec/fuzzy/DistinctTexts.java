package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.match.Rekeying;
import dev.tenon.internal.exec.spill.RowCursor;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;

/** Goes through the sorted right rows one group and text at a time. It starts before the first. */
final class DistinctTexts {
    final Value group = new Value();
    final Value text = new Value();
    final Value words = new Value();
    long firstRow;

    private final RowCursor rows;
    private final Block kept = new Block();

    DistinctTexts(Workspace workspace, SpillRun sorted, boolean freesExtents) {
        this.rows = new RowCursor(workspace, sorted, freesExtents);
    }

    boolean advance() {
        if (!rows.hasRow()) {
            return false;
        }
        kept.clear();
        kept.appendRow(rows.bytes(), 0);
        byte[] bytes = kept.bytes();
        Rekeying.readGroup(bytes, 0, group);
        Rekeying.readValue(bytes, 0, text);
        words.setSlot(bytes, Row.firstSlot(bytes, 0));
        firstRow = Long.MAX_VALUE;
        for (; rows.hasRow() && Row.haveEqualKeys(rows.bytes(), 0, bytes, 0); rows.advance()) {
            firstRow = Math.min(firstRow, Row.id(rows.bytes(), 0));
        }
        return true;
    }
}

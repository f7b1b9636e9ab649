package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.pair.Projector;
import dev.tenon.internal.format.Bookmarks;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import java.util.List;

/**
 * Makes deferred rows of records that their reader can go back to. Going back parses a record again, so it defers only
 * while few are fetched.
 */
final class MarkedRows implements DeferredSlots {
    private static final int DEFERRED_PER_FETCHED = 4;

    /** So many rows in each period are deferred anyway, to learn how many are fetched. */
    private static final int TRIAL_ROWS = 64;

    private static final int PERIOD_ROWS = 1 << 14;

    private final Bookmarks bookmarks;
    private final RowEncoder encoder;
    private final Projector keysOnly;
    private final Evaluator[] cells;
    private final RowView noRow = new RowView();
    private Fields fetched = noRow;
    private int fetchedMark = Bookmarks.NONE;
    private boolean fewAreFetched;
    private long rowsOffered;
    private int deferredRows;
    private int fetchedRows;

    /** Takes a layout whose cells cannot fail. */
    MarkedRows(Bookmarks bookmarks, RowEncoder encoder) {
        Projection layout = encoder.layout();
        this.bookmarks = bookmarks;
        this.encoder = encoder;
        this.keysOnly = new Projector(new Projection(layout.filter(), layout.key(), List.of(), null));
        this.cells = Expression.newEvaluators(layout.cells());
    }

    /** As {@link RowEncoder#append}, for the reader's current row. */
    boolean append(Fields fields, long id, Block out) {
        boolean isTrial = rowsOffered++ % PERIOD_ROWS < TRIAL_ROWS;
        int mark = fewAreFetched || isTrial ? bookmarks.mark() : Bookmarks.NONE;
        if (mark == Bookmarks.NONE) {
            return encoder.append(fields, id, out);
        }
        int row = out.length();
        encoder.setRowId(id);
        if (!keysOnly.append(fields, noRow, id, out)) {
            return false;
        }
        int at = out.skip(Integer.BYTES);
        Bytes.putInt(out.bytes(), at, mark);
        Row.setLength(out.bytes(), row, out.length() - row);
        Row.setDeferred(out.bytes(), row);
        deferredRows++;
        return true;
    }

    /** Call it when a block has been accepted. */
    void endBlock() {
        if (deferredRows > 0) {
            fewAreFetched = fetchedRows * DEFERRED_PER_FETCHED < deferredRows;
        }
        deferredRows = 0;
        fetchedRows = 0;
        fetchedMark = Bookmarks.NONE;
    }

    @Override
    public int count() {
        return cells.length;
    }

    @Override
    public void read(byte[] rows, int row, int slot, Value into) {
        int mark = Bytes.getInt(rows, Row.firstSlot(rows, row));
        if (mark != fetchedMark) {
            fetched = bookmarks.goBackTo(mark);
            fetchedMark = mark;
            fetchedRows++;
        }
        encoder.setRowId(Row.id(rows, row));
        into.set(cells[slot].evaluate(fetched, noRow));
    }
}
